// Walking by an observation alone: to a cell, to the stairs, or into the unknown.
import { DIRECTIONS, DX, DY, isAt, type Direction, type Point } from '../grid/directions';
import { Grid } from '../grid/grid';
import { CELL, type Observation } from './observe';

/** What a walker remembers of one floor, by cell. */
export interface Trail {
  /** Exploring does not turn back for what was left on these. */
  trodden: ReadonlySet<number>;
  /** Where someone who keeps still was last seen. Without it, a walk would turn back and forth. */
  taken: ReadonlySet<number>;
}

export const NO_TRAIL: Trail = { trodden: new Set(), taken: new Set() };

const cellOf = ({ width }: Observation, { x, y }: Point): number => y * width + x;

export function remember({ trodden, taken }: Trail, seen: Observation): Trail {
  const idlers = seen.creatures.filter(
    (one) => one.side !== 'ally' && (one.isAsleep || !one.moves),
  );
  return {
    trodden: new Set(trodden).add(cellOf(seen, seen.hero)),
    taken: new Set([
      ...[...taken].filter((cell) => !seen.inSight[cell]),
      ...idlers.map((one) => cellOf(seen, one)),
    ]),
  };
}

/** Straight steps come first, so that a walk does not zigzag. */
const SEARCH_ORDER = [0, 2, 4, 6, 1, 3, 5, 7];

/** The known floor, as a walker weighs it. */
class KnownMap {
  private readonly barriers: Grid;
  private readonly shunned = new Set<number>();
  private readonly taken: Set<number>;

  constructor(
    private readonly seen: Observation,
    trail: Trail,
  ) {
    const blocked = seen.cells.map((cell) => Number(cell === CELL.wall));
    this.barriers = new Grid(seen.width, seen.height, blocked);
    for (const fixture of seen.fixtures) {
      if (fixture.isSolid || fixture.isBarrier) blocked[cellOf(seen, fixture)] = 1;
      if (!fixture.isSafe) this.shunned.add(cellOf(seen, fixture));
    }
    for (const [cell, { blocks, isAvoided }] of Object.entries(seen.ground))
      if (blocks || isAvoided) this.shunned.add(Number(cell));
    // An ally trades places, and so is never in the way.
    const others = seen.creatures.filter(({ side }) => side !== 'ally');
    this.taken = new Set([...trail.taken, ...others.map((one) => cellOf(seen, one))]);
  }

  isSafe(cell: number): boolean {
    return this.seen.cells[cell] === CELL.open && !this.shunned.has(cell);
  }

  isFree(cell: number): boolean {
    return this.isSafe(cell) && !this.taken.has(cell);
  }

  /** The first step of a shortest way: round creatures, or failing that up to one. */
  firstStep(isGoal: (cell: number) => boolean): Direction | undefined {
    return (
      this.search(isGoal, (cell) => this.isFree(cell)) ??
      this.search(isGoal, (cell) => this.isSafe(cell))
    );
  }

  private search(
    isGoal: (cell: number) => boolean,
    canCross: (cell: number) => boolean,
  ): Direction | undefined {
    const { seen, barriers } = this;
    const start = cellOf(seen, seen.hero);
    const visited = new Uint8Array(seen.cells.length).fill(1, start, start + 1);
    const queue: { from: number; first?: Direction }[] = [{ from: start }];
    for (const { from, first } of queue) {
      const { x, y } = barriers.pointOf(from);
      for (const direction of SEARCH_ORDER) {
        const dx = DX[direction]!;
        const dy = DY[direction]!;
        const cell = from + barriers.offsets[direction]!;
        if (!(seen.directions & (1 << direction)) || !barriers.contains(x + dx, y + dy)) continue;
        if (visited[cell] || seen.cells[cell] === CELL.unknown) continue;
        if (barriers.isPinched(x, y, dx, dy)) continue;
        visited[cell] = 1;
        if (isGoal(cell)) return first ?? DIRECTIONS[direction];
        if (canCross(cell)) queue.push({ from: cell, first: first ?? DIRECTIONS[direction] });
      }
    }
    return undefined;
  }
}

/** Only the cell that was asked for may be one that a walk otherwise keeps off. */
export function stepToCell(seen: Observation, to: Point, trail = NO_TRAIL): Direction | undefined {
  const goal = cellOf(seen, to);
  const isOpen = seen.cells[goal] === CELL.open && !seen.ground[goal]?.blocks;
  if (to.x < 0 || to.x >= seen.width) return undefined;
  if (!isOpen && !seen.fixtures.some((fixture) => isAt(fixture, to))) return undefined;
  return new KnownMap(seen, trail).firstStep((cell) => cell === goal);
}

/** A hero who has arrived on them steps off first, since only stepping onto them counts. */
export function stepToStairs(
  seen: Observation,
  trail = NO_TRAIL,
  which: 'stairs' | 'upstairs' = 'stairs',
): Direction | undefined {
  const stairs = seen.fixtures.filter((one) => one.class === which);
  const goals = new Set(stairs.map((one) => cellOf(seen, one)));
  const known = new KnownMap(seen, trail);
  const isOnThem = goals.has(cellOf(seen, seen.hero));
  return known.firstStep((cell) => (isOnThem ? known.isFree(cell) : goals.has(cell)));
}

/** Toward the nearest item or edge of the known floor that has not been stood on. */
export function stepToExplore(seen: Observation, trail: Trail): Direction | undefined {
  const { width, cells } = seen;
  const knownMap = new KnownMap(seen, trail);
  const items = new Set(seen.items.map((item) => cellOf(seen, item)));
  const isAtEdge = (cell: number): boolean =>
    DX.some((dx, direction) => {
      const x = (cell % width) + dx;
      return x >= 0 && x < width && cells[cell + DY[direction]! * width + dx] === CELL.unknown;
    });
  return knownMap.firstStep(
    (cell) =>
      !trail.trodden.has(cell) && knownMap.isFree(cell) && (items.has(cell) || isAtEdge(cell)),
  );
}

/** Why a walk should end after a step, if it should. A foe that was already seen asleep is passed. */
export function dangerAfter(
  before: Observation,
  after: Observation,
): 'damage' | 'status' | 'foe' | undefined {
  if (after.hero.hp < before.hero.hp) return 'damage';
  const had = before.hero.statuses.map(({ ref }) => ref);
  if (after.hero.statuses.some(({ ref }) => !had.includes(ref))) return 'status';
  const met = before.creatures.map(({ id }) => id);
  const foes = after.creatures.filter(({ side }) => side === 'foe');
  return foes.some(({ id, isAsleep }) => !isAsleep || !met.includes(id)) ? 'foe' : undefined;
}
