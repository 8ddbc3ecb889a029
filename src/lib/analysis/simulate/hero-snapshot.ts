import type { HeroBuild, WorldView } from '../../engine';

/** The hero at some point of a run, with only those statuses that last until cured. */
export interface HeroSnapshot extends HeroBuild {
  depth: number;
  level: string;
  /** Counted within the level. */
  floor: number;
}

/** `justLost` are hit points to give back, for a hero who has already been struck. */
export function snapshotOfHero(world: WorldView, justLost = 0): HeroSnapshot {
  const { hero, floor, heroLevel, picks = [] } = world.state;
  const maxHp = world.statsOf(hero).hp;
  return {
    depth: floor.depth,
    level: floor.level,
    floor: floor.number,
    hp: Math.min(maxHp, world.hpOf(hero) + justLost),
    maxHp,
    heroLevel,
    picks,
    equipped: [...hero.equipped],
    ...(world.wornCopies().length > 0 && { copies: world.wornCopies() }),
    stats: { ...hero.stats },
    statuses: hero.statuses
      .filter(({ turnsLeft }) => turnsLeft === null)
      .map((one) => ({ ...one })),
  };
}
