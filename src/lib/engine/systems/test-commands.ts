// What a tester can do to a running game, beside playing it. None of it takes a turn.
import { LIMITS } from '../../model/limits';
import type { World } from '../core/world';
import { grantGrace } from '../modes/battle/opening';
import type { ActiveStatus, Item } from '../state/creature';
import type { Tally } from '../state/tally';
import { escortOf } from './factions';
import { copiesOf } from './copies';
import { gain, newItems, replaceCopy, wearable } from './inventory';
import { revealFloor } from './memory';
import { spawnNear } from './population';
import { rolled } from './rolling';
import { setFlag } from './switches';
import { travel } from './travel';

const MOST_AT_ONCE = 1000;

/** Each takes an id and a number, and does nothing with an id that the game does not have. */
const COMMANDS = {
  invulnerable({ state }, _, isOn) {
    if (isOn) state.isInvulnerable = true;
    else delete state.isInvulnerable;
  },

  reveal: revealFloor,

  spawn(world, ref) {
    const monster =
      world.game.defines('monsters', ref) && spawnNear(world, ref, world.state.hero, {});
    if (monster) world.emit({ type: 'appeared', target: world.witness(monster) });
  },

  give(world, ref, count) {
    if (!world.game.defines('items', ref)) return;
    const items = Array<string>(Math.min(count, MOST_AT_ONCE)).fill(ref);
    gain(world, world.state.hero, newItems(items), 'received');
  },

  wear(world, ref) {
    const { hero } = world.state;
    const [copy] = copiesOf(hero, ref);
    if (!copy) return;
    if (copy.stats) replaceCopy(hero, copy, { isKnown: true });
    hero.equipped = wearable(world.game, [...hero.equipped, ref]);
    world.refresh(hero);
  },

  flag: (world, name, value) => setFlag(world, name, Math.min(value, LIMITS.amount)),

  level(world, _, level) {
    world.state.heroLevel = Math.max(1, Math.min(level, LIMITS.levelUps));
    world.refresh(world.state.hero);
  },

  go(world, level, floor) {
    const { game, state } = world;
    if (!game.level(level)) return;
    state.modes.length = 1;
    for (const guest of state.floor.creatures.filter(({ isGuest }) => isGuest)) world.remove(guest);
    const escort = escortOf(world).filter(({ isCompanion }) => isCompanion);
    const number = game.knownLevel(level).map === undefined ? Math.max(1, floor) : 1;
    travel(game, state, { level, floor: number }, true, escort);
    world.emit({ type: 'arrived', level, depth: state.floor.depth });
  },

  /** Gives the player a moment before any foe can open a battle, on going on from a save or a rewind. */
  resume: ({ game, state }) => grantGrace({ game, state }),
} satisfies Record<string, (world: World, id: string, number: number) => unknown>;

export interface TestCommand {
  type: 'test';
  name: keyof typeof COMMANDS;
  id: string;
  number: number;
}

export function runCommand(world: World, { name, id, number }: TestCommand): void {
  const command: (world: World, id: string, number: number) => unknown = COMMANDS[name];
  command(world, id, number);
}

/** What makes the hero as strong as it is at some point of a run. */
export interface HeroBuild {
  hp: number;
  maxHp: number;
  heroLevel: number;
  picks: readonly string[];
  equipped: readonly string[];
  /** Those of them that have stats of their own. */
  copies?: readonly Item[];
  stats: Readonly<Tally>;
  statuses: readonly ActiveStatus[];
}

/** Makes the hero so, with nothing in its pack but what it wears, and wakes everyone. */
export interface StageFight {
  type: 'stageFight';
  hero: HeroBuild;
  /** What formulas read as `depth`. */
  depth: number;
}

export function stageFight(world: World, { hero: build, depth }: StageFight): void {
  const { state } = world;
  const { hero } = state;
  state.depth = state.floor.depth = depth;
  state.heroLevel = build.heroLevel;
  state.picks = build.picks;
  hero.inventory = build.equipped.map((ref) =>
    rolled(world, build.copies?.find((copy) => copy.ref === ref) ?? { ref }),
  );
  hero.equipped = build.equipped;
  hero.stats = { ...build.stats };
  hero.statuses = build.statuses.map((one) => ({ ...one }));
  hero.wounds = build.maxHp - build.hp;
  world.refresh(hero);
  for (const creature of state.floor.creatures) creature.awake = true;
}
