// The command line's worker pool, on Node's threads.
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { split, type Batch } from '../../lib/analysis/simulate/run';
import { addTotals, NO_TOTALS, type Totals } from '../../lib/analysis/simulate/totals';
import type { Input, Output } from '../../lib/analysis/tasks';
import { clamp } from '../../lib/model/decimal';
import { WorkerPool } from '../../lib/workers/pool';
import { connect } from '../../lib/workers/protocol';
import { renewing, type Start } from '../../lib/workers/runner';
import { packagePath } from '../../node/folder';
import { BOT_TASKS } from './tasks';

/** Each thread gets at least this many shares, so that none is left working alone for long. */
const SHARES = 16;
const LARGEST_SHARE = 25;

export async function withPool<T>(
  jobs: number,
  work: (pool: WorkerPool) => Promise<T>,
): Promise<T> {
  const workers: Worker[] = [];
  const start: Start = (ondeath) => {
    const worker = new Worker(packagePath('dist/cli-worker.js')).on('error', ondeath);
    workers.push(worker);
    return { run: connect(nodeEndpoint(worker)), stop: () => worker.terminate() };
  };
  try {
    return await work(new WorkerPool(() => renewing(start), jobs));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

type BotTask = keyof typeof BOT_TASKS;

/** Shares a batch among the workers, whose answers come in any order. A pool of one plays in this thread. */
export async function shareOut<T extends BotTask>(
  pool: WorkerPool,
  task: T,
  batch: Input<T>,
  onanswer: (answer: Output<T>) => void,
): Promise<void> {
  // Each seed of `playInertRuns` is many runs.
  const largest = task === 'playInertRuns' ? 1 : LARGEST_SHARE;
  const shares = split(batch, clamp(Math.floor(batch.runs / pool.size / SHARES), 1, largest));
  const here = BOT_TASKS[task] as (share: Input<T>) => Output<T>;
  const work = async (): Promise<void> => {
    for (const share of shares)
      onanswer(pool.size === 1 ? here(share) : await pool.ask(task, share));
  };
  await Promise.all(Array.from({ length: pool.size }, work));
}

export async function playOn(
  pool: WorkerPool,
  batch: Batch,
  onprogress?: (runs: number) => void,
): Promise<Totals> {
  let totals = NO_TOTALS;
  await shareOut(pool, 'totalRuns', batch, (part) => {
    totals = addTotals([totals, part]);
    onprogress?.(totals.runs);
  });
  return totals;
}
