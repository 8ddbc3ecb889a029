// Cutting many floors into batches for the workers, and putting their answers together.
import {
  suppliesIn,
  type FloorSource,
  type Sample,
  type Seen,
} from '../../analysis/floors/sampling';
import type { Conflict } from '../../generate/conflicts';
import { planFloor } from '../../generate/plan';

/** A batch takes about 20 ms, so that a worker is soon free for what is urgent. */
const CELLS_IN_BATCH = 100_000;

/** While a slider moves, only the wall follows it. The rest wait for a pause this long. */
export const PATIENT = { delayMs: 120, showEveryMs: 300 };

export function batchesOf(
  source: FloorSource,
  floor: number,
  seeds: number[],
  most = 100,
): Sample[] {
  const { width, height } = planFloor(source.generator, floor, suppliesIn(source));
  const size = Math.min(most, Math.ceil(CELLS_IN_BATCH / (width * height)));
  return Array.from({ length: Math.ceil(seeds.length / size) }, (_, index) => ({
    source,
    floor,
    seeds: seeds.slice(index * size, (index + 1) * size),
  }));
}

type Answers<T> = readonly (Seen<T> | undefined)[];

export const floorsIn = <T>(answers: Answers<T>): Seen<T>['floors'] =>
  answers.flatMap((answer) => answer?.floors ?? []);

export const conflictIn = (answers: Answers<unknown>): Conflict | undefined =>
  answers.find((answer) => answer?.conflict)?.conflict;
