import { scratchList } from './scratch';

/** The one bit that a grid's own marks must leave free. */
export const SEEN = 128;

/**
 * 1 if `marks` has none of `bits`, else 0. Whether a cell is rock is a toss-up that a processor
 * guesses badly, so the hottest loops add this up where they would otherwise branch.
 */
export const lacks = (marks: number, bits: number): number => ((marks & bits) - 1) >>> 31;

export interface Flood {
  /** For each cell, the straight steps to it, or -1. */
  steps: Int32Array;
  /** The cells that were reached, nearest first. */
  cells: Int32Array;
}

const stepList = scratchList(Int32Array);
const queueList = scratchList(Int32Array);
const seenList = scratchList(Uint8Array);

/**
 * A breadth-first search over the cells that have none of the bits of `barriers`. The first may
 * have any. The grid's edge must be all barrier, and each result replaces the one before.
 */
export function flood(marks: Uint8Array, width: number, start: number, barriers: number): Flood {
  const steps = stepList(marks.length).fill(-1);
  const queue = queueList(marks.length);
  const seen = seenList(marks.length);
  seen.set(marks);
  const closed = barriers | SEEN;
  seen[(queue[0] = start)] = SEEN;
  let tail = 1;
  for (let head = 0, far = 0; head < tail; far++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head]!;
      steps[cell] = far;
      // Written out four times, this is quicker than a loop over the directions.
      if (!(seen[cell - width]! & closed)) seen[(queue[tail++] = cell - width)] = SEEN;
      if (!(seen[cell - 1]! & closed)) seen[(queue[tail++] = cell - 1)] = SEEN;
      if (!(seen[cell + width]! & closed)) seen[(queue[tail++] = cell + width)] = SEEN;
      if (!(seen[cell + 1]! & closed)) seen[(queue[tail++] = cell + 1)] = SEEN;
    }
  }
  return { steps, cells: queue.subarray(0, tail) };
}
