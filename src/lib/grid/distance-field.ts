import { DX, DY, EIGHT_WAYS } from './directions';
import type { Grid } from './grid';

export const UNREACHABLE = -1;

const KNOWN = 0x100;

/**
 * Steps from every cell to one goal, shared by all who have that goal. It spreads only as far as it
 * is asked about, so a crowd near the goal costs little however big the grid is.
 * The grid must not change while the field is in use.
 */
export class DistanceField {
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private readonly exits: Uint16Array;
  private avoided: Uint8Array | undefined;
  private head = 0;
  private tail = 0;

  constructor(
    readonly grid: Grid,
    private readonly directions: number = EIGHT_WAYS,
  ) {
    const size = grid.blocked.length;
    this.steps = new Int32Array(size).fill(UNREACHABLE);
    this.queue = new Int32Array(size);
    this.exits = new Uint16Array(size);
  }

  /** Call first, to keep paths off some cells. Unlike blocked ones, they pinch no diagonal. */
  avoid(cells: Iterable<number>): this {
    for (const cell of cells) (this.avoided ??= new Uint8Array(this.steps.length))[cell] = 1;
    return this;
  }

  /** The goal itself may be blocked. Aiming at the same cell again keeps the work done. */
  aimAt(goal: number): this {
    const { steps, queue, tail } = this;
    if (tail > 0 && queue[0] === goal) return this;
    for (let i = 0; i < tail; i++) steps[queue[i]!] = UNREACHABLE;
    steps[goal] = 0;
    queue[0] = goal;
    this.head = 0;
    this.tail = 1;
    return this;
  }

  /** The directions that lead from `cell` to an open one, a bit each. */
  exitsOf(cell: number): number {
    return (this.exits[cell] || this.findExits(cell)) & EIGHT_WAYS;
  }

  stepsFrom(cell: number): number {
    if (this.steps[cell] === UNREACHABLE) this.spreadTo(cell);
    return this.steps[cell]!;
  }

  /** The cells no more than `steps` away, nearest first. */
  within(steps: number): Int32Array {
    const isNear = (cell: number): boolean => this.steps[cell]! <= steps;
    while (this.head < this.tail && isNear(this.queue[this.tail - 1]!))
      this.spreadTo(undefined, this.head + 1);
    return this.queue.subarray(0, this.tail).filter(isNear);
  }

  /** Every cell that can be reached, nearest first. */
  reachable(): Int32Array {
    this.spreadTo(undefined);
    return this.queue.subarray(0, this.tail);
  }

  private findExits(cell: number): number {
    const { grid } = this;
    const { x, y } = grid.pointOf(cell);
    let exits = 0;
    for (let direction = 0; direction < 8; direction++) {
      const dx = DX[direction]!;
      const dy = DY[direction]!;
      if (grid.isBlocked(x + dx, y + dy) || grid.isPinched(x, y, dx, dy)) continue;
      if (!this.avoided?.[cell + grid.offsets[direction]!]) exits |= 1 << direction;
    }
    return (this.exits[cell] = (exits & this.directions) | KNOWN);
  }

  private spreadTo(wanted: number | undefined, lastHead = Infinity): void {
    const { steps, queue } = this;
    const { offsets } = this.grid;
    let { head, tail } = this;
    while (
      head < tail &&
      head < lastHead &&
      (wanted === undefined || steps[wanted] === UNREACHABLE)
    ) {
      const cell = queue[head++]!;
      const next = steps[cell]! + 1;
      for (let exits = this.exitsOf(cell); exits !== 0; exits &= exits - 1) {
        const neighbor = cell + offsets[31 - Math.clz32(exits & -exits)]!;
        if (steps[neighbor] !== UNREACHABLE) continue;
        steps[neighbor] = next;
        queue[tail++] = neighbor;
      }
    }
    this.head = head;
    this.tail = tail;
  }
}
