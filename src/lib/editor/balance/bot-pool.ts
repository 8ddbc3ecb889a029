// Bots have workers of their own, since the lab must not wait for a run.
import { clamp } from '../../model/decimal';
import { InterruptibleWorker } from '../../workers/interruptible';
import { pool, startWorker, TIMEOUT_MS } from '../workers/pool';
import { spareTime } from '../workers/spare-time';

/** A batch takes about this long, so that an edit soon has the cores to itself. */
const BATCH_MS = 60;

/** One run of a large game can take minutes. If it is no longer wanted, it is ended at this age. */
const GRACE_MS = 2000;

const workers = Array.from(
  { length: pool.size },
  () => new InterruptibleWorker(startWorker, GRACE_MS, TIMEOUT_MS),
);

let lastBatchMs = 0;

/** Slow runs wait for a longer pause, since the next edit would end them and their workers. */
export const timeForBots = (): Promise<void> =>
  spareTime(lastBatchMs > 0.9 * GRACE_MS ? 2 * GRACE_MS : undefined);

/** Keeps every worker busy, each doing `work` until that returns false. */
export async function onEveryWorker(
  work: (worker: InterruptibleWorker) => Promise<boolean>,
): Promise<void> {
  const keepAtIt = async (worker: InterruptibleWorker): Promise<void> => {
    while (await work(worker));
  };
  await Promise.all(workers.map(keepAtIt));
}

/** Hands out the seeds of one setup, in batches that are sized by how long runs have taken. */
export class Pace {
  taken = 0;
  /** By the clock, had it all the workers. Their sum would count each one's slow first runs again. */
  spentMs = 0;
  #msEach = Infinity;
  /** Batches that were broken off. They are handed out again before any other. */
  readonly #unplayed: [before: number, runs: number][] = [];

  /** `play` gets the number of runs before its batch, and the number in it. */
  async next<T>(
    goal: number,
    signal: AbortSignal,
    play: (before: number, runs: number) => Promise<T>,
  ): Promise<T> {
    const size = clamp(Math.round(BATCH_MS / this.#msEach), 1, goal - this.taken);
    const [before, runs] = this.#unplayed.shift() ?? [this.taken, size];
    const takeBack = (): void => {
      this.#unplayed.push([before, runs]);
      this.taken -= runs;
    };
    const start = performance.now();
    this.taken += runs;
    signal.addEventListener('abort', takeBack);
    const result = await play(before, runs).finally(() => {
      signal.removeEventListener('abort', takeBack);
      // One that was dropped before it began says nothing of how long runs take.
      const age = performance.now() - start;
      lastBatchMs = signal.aborted ? Math.max(lastBatchMs, age) : age;
    });
    const ms = Math.max(1, performance.now() - start);
    this.#msEach = ms / runs;
    this.spentMs = this.spentMs + ms / workers.length;
    return result;
  }
}
