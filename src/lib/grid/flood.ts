/**
 * A breadth-first search for grids whose edge is all barrier, which is what makes it quick.
 * It keeps its arrays, so each search replaces the one before.
 */
export class Flood {
  /** For each cell, the straight steps to it, or -1. */
  readonly steps: Int32Array;
  /** The cells that were reached, nearest first. */
  cells: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly width: number,
    private readonly marks: Uint8Array,
  ) {
    this.steps = new Int32Array(marks.length);
    this.cells = this.queue = new Int32Array(marks.length);
  }

  /** Spreads over the cells that have none of the bits of `barriers`. The first may have any. */
  from(start: number, barriers: number): this {
    const { steps, queue, marks, width } = this;
    steps.fill(-1);
    steps[start] = 0;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const cell = queue[head]!;
      const far = steps[cell]! + 1;
      // Written out four times, this is quicker than a loop over the directions.
      let next = cell - width;
      if (steps[next]! < 0 && !(marks[next]! & barriers)) steps[(queue[tail++] = next)] = far;
      next = cell - 1;
      if (steps[next]! < 0 && !(marks[next]! & barriers)) steps[(queue[tail++] = next)] = far;
      next = cell + width;
      if (steps[next]! < 0 && !(marks[next]! & barriers)) steps[(queue[tail++] = next)] = far;
      next = cell + 1;
      if (steps[next]! < 0 && !(marks[next]! & barriers)) steps[(queue[tail++] = next)] = far;
    }
    this.cells = queue.subarray(0, tail);
    return this;
  }
}
