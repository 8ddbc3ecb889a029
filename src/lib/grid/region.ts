// The cells that can be walked between with nothing coming of it.
import { DX, DY } from './directions';
import { lacks } from './flood';
import type { Grid } from './grid';
import { scratchList } from './scratch';

/** What a cell is to a walker. */
export const PASSAGE = {
  open: 0,
  blocked: 1,
  /** It can be stepped onto, and something may come of that. */
  eventful: 2,
  /** It is solid, and something may come of a step into it. */
  bump: 3,
} as const;

/** A floor as one walker finds it. */
export interface Passages {
  /** A `PASSAGE` for each cell. */
  cells: Uint8Array;
  /** No diagonal step passes between two of these. */
  barriers: Grid;
  /** The directions in which it may step, a bit each. */
  directions: number;
}

/** A step from a region into a cell that is not open. */
export interface Border {
  from: number;
  direction: number;
  to: number;
}

const queueList = scratchList(Int32Array);
const closedList = scratchList(Uint8Array);

const isOpen = (kind: number = PASSAGE.blocked): number => 1 - lacks(kind ^ PASSAGE.blocked, 3);

/** A bit for each direction in which the next cell is not blocked. The cell must not be on the edge. */
const waysOn = (kinds: Uint8Array, cell: number, width: number): number =>
  isOpen(kinds[cell - width]) |
  (isOpen(kinds[cell - width + 1]) << 1) |
  (isOpen(kinds[cell + 1]) << 2) |
  (isOpen(kinds[cell + width + 1]) << 3) |
  (isOpen(kinds[cell + width]) << 4) |
  (isOpen(kinds[cell + width - 1]) << 5) |
  (isOpen(kinds[cell - 1]) << 6) |
  (isOpen(kinds[cell - width - 1]) << 7);

function waysInside(grid: Grid, cell: number): number {
  const { x, y } = grid.pointOf(cell);
  return DX.reduce(
    (ways, dx, way) => ways | (Number(grid.contains(x + dx, y + (DY[way] ?? 0))) << way),
    0,
  );
}

/** The open cells that can be walked to from one. From a cell that is not open there is no walking back, so it stands alone. */
export class Region {
  /** Nearest first. */
  readonly cells: number[];
  readonly borders: Border[] = [];
  /** Its lowest cell, which is the same from wherever in it one starts. */
  readonly name: number;
  /** By cell, one more than the steps to it. */
  private readonly marks: Int32Array;

  constructor(
    readonly passages: Passages,
    start: number,
  ) {
    const { cells: kinds, barriers, directions } = passages;
    const { width, offsets, blocked } = barriers;
    const marks = (this.marks = new Int32Array(kinds.length));
    const queue = queueList(kinds.length);
    const closed = closedList(kinds.length);
    closed.set(kinds);
    const spreads = kinds[start] === PASSAGE.open;
    let name = (queue[0] = start);
    let tail = 1;
    marks[start] = 1;
    closed[start] = PASSAGE.blocked;
    for (let head = 0; head < tail; head++) {
      const from = queue[head] ?? 0;
      const steps = (marks[from] ?? 0) + 1;
      const x = from % width;
      const isInner = x > 0 && x < width - 1 && from > width && from < kinds.length - width;
      let left = directions & (isInner ? waysOn(closed, from, width) : waysInside(barriers, from));
      for (; left !== 0; left &= left - 1) {
        const direction = 31 - Math.clz32(left & -left);
        const to = from + (offsets[direction] ?? 0);
        const dx = DX[direction] ?? 0;
        if (closed[to] === PASSAGE.blocked) continue;
        if (direction & 1 && blocked[from + dx] && blocked[to - dx]) continue;
        if (kinds[to] !== PASSAGE.open || !spreads) this.borders.push({ from, direction, to });
        else {
          marks[to] = steps;
          closed[to] = PASSAGE.blocked;
          queue[tail++] = to;
          if (to < name) name = to;
        }
      }
    }
    this.cells = Array<number>(tail);
    for (let index = 0; index < tail; index++) this.cells[index] = queue[index] ?? 0;
    this.name = name;
  }

  has(cell: number): boolean {
    return (this.marks[cell] ?? 0) > 0;
  }

  stepsTo(cell: number): number {
    return (this.marks[cell] ?? 0) - 1;
  }

  /** The directions of a shortest walk to one of its cells. */
  pathTo(cell: number): number[] {
    const { barriers, directions } = this.passages;
    const path: number[] = [];
    for (let at = cell; this.stepsTo(at) > 0;) {
      const { x, y } = barriers.pointOf(at);
      const leadsHere = (direction: number): boolean => {
        const dx = -(DX[direction] ?? 0);
        const dy = -(DY[direction] ?? 0);
        return (
          (directions & (1 << direction)) !== 0 &&
          barriers.contains(x + dx, y + dy) &&
          !barriers.isPinched(x, y, dx, dy) &&
          this.stepsTo(at + dy * barriers.width + dx) === this.stepsTo(at) - 1
        );
      };
      const direction = STRAIGHT_FIRST.find(leadsHere) ?? 0;
      path.push(direction);
      at -= barriers.offsets[direction] ?? 0;
    }
    return path.reverse();
  }
}

/** Straight steps come first, so that a walk does not zigzag. */
export const STRAIGHT_FIRST = [0, 2, 4, 6, 1, 3, 5, 7];
