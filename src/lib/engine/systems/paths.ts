import type { Point } from '../../grid/directions';
import { UNREACHABLE, type DistanceField } from '../../grid/distance-field';
import { isSameList, memoizeOne } from '../../model/memoize';
import type { Terrain } from './terrain';

/** More goals than this at once are rare, and each costs a field the size of the floor. */
const MOST_GOALS = 64;

/** Distance fields over one terrain, each shared by all who have the same goal. */
export class Paths {
  private readonly fields = new Map<number, DistanceField>();

  /** `idlers` are the cells of those who never move. */
  constructor(
    private readonly terrain: Terrain,
    readonly idlers: readonly number[],
  ) {}

  /**
   * Paths that go round the idlers or, failing that, up to them. `name` tells goals apart, so that
   * one that moves keeps its field: a creature's id, or below 0 for a cell.
   */
  toward(name: number, goal: Point, walker: Point, flies: boolean): DistanceField {
    const { walls } = this.terrain;
    const round = this.field(name, flies, true).aimAt(walls.cellAt(goal));
    if (this.idlers.length === 0 || round.stepsFrom(walls.cellAt(walker)) !== UNREACHABLE)
      return round;
    return this.field(name, flies, false).aimAt(walls.cellAt(goal));
  }

  /** The directions that lead on from a cell, a bit each, whoever may be standing there. */
  exitsOf(at: Point, flies: boolean): number {
    return this.field(0, flies, this.idlers.length === 0).exitsOf(this.terrain.walls.cellAt(at));
  }

  private field(name: number, flies: boolean, roundIdlers: boolean): DistanceField {
    const key = name * 4 + (flies ? 2 : 0) + (roundIdlers ? 1 : 0);
    let field = this.fields.get(key);
    if (!field) {
      if (this.fields.size >= MOST_GOALS) this.fields.clear();
      this.fields.set(key, (field = this.terrain.paths(flies, roundIdlers ? this.idlers : [])));
    }
    return field;
  }
}

const latestOn = memoizeOne((terrain: Terrain) => ({ paths: new Paths(terrain, []) }));

/** The forks of a state share their paths, for as long as they have the same terrain and idlers. */
export function pathsOn(terrain: Terrain, idlers: readonly number[]): Paths {
  const latest = latestOn(terrain);
  if (!isSameList(latest.paths.idlers, idlers)) latest.paths = new Paths(terrain, idlers);
  return latest.paths;
}
