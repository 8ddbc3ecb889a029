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
      for (let way = 0; way < 4; way++) {
        const next = cell + (way & 1 ? 1 : width) * (way & 2 ? 1 : -1);
        if (marks[next]! & barriers || steps[next]! >= 0) continue;
        steps[next] = far;
        queue[tail++] = next;
      }
    }
    this.cells = queue.subarray(0, tail);
    return this;
  }
}
