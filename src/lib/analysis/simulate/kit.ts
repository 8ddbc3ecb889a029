import type { World } from '../../engine/core/world';
import type { ActiveStatus } from '../../engine/state/creature';
import type { GameState } from '../../engine/state/state';
import type { Tally } from '../../engine/state/tally';
import { newItems } from '../../engine/systems/inventory';

/** What makes the hero as strong as it is at some point of a run. */
export interface Kit {
  depth: number;
  level: string;
  hp: number;
  maxHp: number;
  heroLevel: number;
  picks: readonly string[];
  equipped: readonly string[];
  stats: Tally;
  /** Only those that last until cured. */
  statuses: ActiveStatus[];
}

/** `justLost` are hit points to give back, for a hero who has already been struck. */
export function kitOf(world: World, justLost = 0): Kit {
  const { hero, floor, heroLevel, picks = [] } = world.state;
  const maxHp = world.statsOf(hero).hp;
  return {
    depth: floor.depth,
    level: floor.level,
    hp: Math.min(maxHp, world.hpOf(hero) + justLost),
    maxHp,
    heroLevel,
    picks,
    equipped: [...hero.equipped],
    stats: { ...hero.stats },
    statuses: hero.statuses
      .filter(({ turnsLeft }) => turnsLeft === null)
      .map((one) => ({ ...one })),
  };
}

/** Makes the hero of a new game so, with nothing in its pack but what it wears. */
export function wearKit(world: World, kit: Kit): void {
  const { state } = world;
  const grown: Partial<GameState> = { heroLevel: kit.heroLevel, picks: kit.picks };
  Object.assign(state, grown);
  Object.assign(state.hero, {
    inventory: newItems(kit.equipped),
    equipped: kit.equipped,
    stats: { ...kit.stats },
    statuses: kit.statuses.map((one) => ({ ...one })),
    wounds: kit.maxHp - kit.hp,
  });
  world.refresh(state.hero);
}
