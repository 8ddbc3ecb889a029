// Bots have workers of their own. A run cannot be cut short, and the lab must not wait for one.
import { clamp } from '../../model/decimal';
import { newPool } from '../workers/pool';

const pool = newPool();

/** A batch takes about this long, so that an edit soon has the cores to itself. */
const BATCH_MS = 60;

export const askBots = pool.ask.bind(pool);

/** Keeps every worker busy, each doing `work` until that returns false. */
export async function onEveryWorker(work: () => Promise<boolean>): Promise<void> {
  const keepAtIt = async (): Promise<void> => {
    while (await work());
  };
  await Promise.all(Array.from({ length: pool.size }, keepAtIt));
}

/** Hands out the seeds of one setup, in batches that are sized by how long runs have taken. */
export class Pace {
  taken = 0;
  /** By the clock, had it all the workers. Their sum would count each one's slow first runs again. */
  spentMs = 0;
  #msEach = Infinity;

  /** `play` gets the number of runs before its batch, and the number in it. */
  async next<T>(goal: number, play: (before: number, runs: number) => Promise<T>): Promise<T> {
    const runs = clamp(Math.round(BATCH_MS / this.#msEach), 1, goal - this.taken);
    const before = this.taken;
    const start = performance.now();
    this.taken += runs;
    const result = await play(before, runs);
    const ms = Math.max(1, performance.now() - start);
    this.#msEach = ms / runs;
    this.spentMs = this.spentMs + ms / pool.size;
    return result;
  }
}
