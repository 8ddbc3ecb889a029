// The cells that can be walked between with nothing coming of it.
import { DX, DY } from './directions';
import type { Grid } from './grid';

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
    const { width, height } = barriers;
    const marks = (this.marks = new Int32Array(kinds.length));
    const cells = (this.cells = [start]);
    const spreads = kinds[start] === PASSAGE.open;
    let name = start;
    marks[start] = 1;
    for (const from of cells) {
      const x = from % width;
      const y = (from - x) / width;
      const steps = (marks[from] ?? 0) + 1;
      for (let left = directions; left !== 0; left &= left - 1) {
        const direction = 31 - Math.clz32(left & -left);
        const dx = DX[direction] ?? 0;
        const dy = DY[direction] ?? 0;
        const to = from + dy * width + dx;
        if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) continue;
        if (marks[to] !== 0 || kinds[to] === PASSAGE.blocked) continue;
        if (direction & 1 && barriers.isPinched(x, y, dx, dy)) continue;
        if (kinds[to] !== PASSAGE.open || !spreads) this.borders.push({ from, direction, to });
        else {
          marks[to] = steps;
          cells.push(to);
          if (to < name) name = to;
        }
      }
    }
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

export const STRAIGHT_FIRST = [0, 2, 4, 6, 1, 3, 5, 7];
