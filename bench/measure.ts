import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** One line of the report: a figure beside its peer, and the target that it is held to. */
export interface Row {
  name: string;
  ours: string;
  peer: string;
  result: string;
  target: string;
  met: boolean;
}

const RUNS = 5;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Milliseconds that `work` takes. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Medians of five runs of each measurement, taken in turn after one run to warm up. */
export function alternate(
  ours: () => number,
  peer: () => number,
): { ours: number; peer: number; ratio: number } {
  const [, ...runs] = Array.from({ length: RUNS + 1 }, () => [ours(), peer()] as const);
  return {
    ours: median(runs.map(([a]) => a)),
    peer: median(runs.map(([, b]) => b)),
    ratio: median(runs.map(([a, b]) => a / b)),
  };
}

export function megabytesInUse(): number {
  setFlagsFromString('--expose-gc');
  // Twice, since buffers are freed a collection after their views.
  runInNewContext('gc(); gc()');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
