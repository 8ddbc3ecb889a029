// The command line's worker pool, on Node's threads.
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { split, type Batch } from '../../lib/analysis/simulate/run';
import { addTotals, NO_TOTALS, totalRuns, type Totals } from '../../lib/analysis/simulate/totals';
import { clamp } from '../../lib/model/decimal';
import { WorkerPool } from '../../lib/workers/pool';
import { connect } from '../../lib/workers/protocol';
import { renewing, type Start } from '../../lib/workers/runner';
import { packagePath } from '../../node/folder';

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

/** Shares a batch among the workers. A pool of one starts none, and plays in this thread. */
export async function playOn(
  pool: WorkerPool,
  batch: Batch,
  onprogress?: (runs: number) => void,
): Promise<Totals> {
  const shares = split(batch, clamp(Math.floor(batch.runs / pool.size / SHARES), 1, LARGEST_SHARE));
  let totals = NO_TOTALS;
  const work = async (): Promise<void> => {
    for (const share of shares) {
      const part = pool.size === 1 ? totalRuns(share) : await pool.ask('totalRuns', share);
      totals = addTotals([totals, part]);
      onprogress?.(totals.runs);
    }
  };
  await Promise.all(Array.from({ length: pool.size }, work));
  return totals;
}
