// Threads that share out a batch of runs.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { split, type Batch } from '../../lib/analysis/simulate/run';
import { addTotals, NO_TOTALS, totalRuns, type Totals } from '../../lib/analysis/simulate/totals';
import type { Bundle } from '../../lib/model/bundle';
import { clamp } from '../../lib/model/decimal';
import { packagePath } from '../../node/folder';

type Hand = (batch: Batch) => Totals | Promise<Totals>;

/** Each thread gets at least this many shares, so that none is left working alone for long. */
const SHARES = 16;
const LARGEST_SHARE = 25;

export class Crew {
  private readonly workers: Worker[] = [];
  private readonly hands: Hand[] = [];

  constructor(private readonly jobs: number) {}

  async play(batch: Batch, onprogress?: (runs: number) => void): Promise<Totals> {
    while (this.hands.length < Math.min(this.jobs, batch.runs))
      this.hands.push(this.jobs === 1 ? totalRuns : this.hire());
    const shares = split(
      batch,
      clamp(Math.floor(batch.runs / this.jobs / SHARES), 1, LARGEST_SHARE),
    );
    let totals = NO_TOTALS;
    const work = async (hand: Hand): Promise<void> => {
      for (const share of shares) {
        const part = await hand(share);
        totals = addTotals([totals, part]);
        onprogress?.(totals.runs);
      }
    };
    await Promise.all(this.hands.map(work));
    return totals;
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private hire(): Hand {
    const worker = new Worker(packagePath('dist/cli-worker.js'));
    this.workers.push(worker);
    let held: Bundle | undefined;
    return async ({ bundle, ...rest }) => {
      worker.postMessage(bundle === held ? rest : { ...rest, bundle });
      held = bundle;
      return ((await once(worker, 'message')) as [Totals])[0];
    };
  }
}

export async function withCrew<T>(jobs: number, work: (crew: Crew) => Promise<T>): Promise<T> {
  const crew = new Crew(jobs);
  try {
    return await work(crew);
  } finally {
    await crew.dismiss();
  }
}
