// One thread of a crew. It is sent a bundle only when that changes, so that it compiles each game once.
import { parentPort } from 'node:worker_threads';
import type { Batch } from '../../lib/analysis/simulate/run';
import { totalRuns } from '../../lib/analysis/simulate/totals';
import type { Bundle } from '../../lib/model/bundle';

let bundle: Bundle;

parentPort!.on('message', (batch: Partial<Batch> & Omit<Batch, 'bundle'>) => {
  bundle = batch.bundle ?? bundle;
  parentPort!.postMessage(totalRuns({ ...batch, bundle }));
});
