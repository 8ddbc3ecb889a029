// The editor's worker pool, on Web Workers.
import { WorkerPool } from '../../workers/pool';
import { connect } from '../../workers/protocol';
import { renewing, type Start } from '../../workers/runner';

/** Far longer than any sound batch takes. */
export const TIMEOUT_MS = 180_000;

/** It must not advise a reload: with the server gone, that would lose the unsaved edits. */
const NOT_STARTED = 'A worker could not be started. The next edit tries again.';

export const startWorker: Start = (ondeath) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event) => {
    event.preventDefault();
    ondeath(new Error(event.message ?? NOT_STARTED));
  };
  return { run: connect(worker), stop: () => worker.terminate() };
};

/** Each worker holds its own copy of the engine, so a very large machine does not get one a core. */
const MOST_WORKERS = 16;

export const pool = new WorkerPool(
  () => renewing(startWorker, TIMEOUT_MS),
  Math.min(MOST_WORKERS, globalThis.navigator?.hardwareConcurrency ?? 2),
);
