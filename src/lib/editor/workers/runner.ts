// One worker, and its successors should it crash or hang.
import { wrap } from 'comlink';
import type { Task } from '../../analysis/tasks';
import type { Bundle } from '../../model/bundle';
import { BundleLink } from './bundle-link';
import type { Perform } from './worker';

/** One worker, as the pool sees it. */
export type Runner = (task: Task, input: unknown) => Promise<unknown>;

/** Far longer than any sound batch or proof takes. */
export const PATIENCE_MS = 180_000;

/** It must not advise a reload: with the server gone, that would lose the unsaved edits. */
const NOT_STARTED = 'A worker could not be started. The next edit tries again.';

/** `ondeath` is called if it fails outside any task. */
type Start = (ondeath: (error: Error) => void) => { run: Runner; stop: () => void };

export const startWorker: Start = (ondeath) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const [perform, link] = [wrap<Perform>(worker), new BundleLink()];
  worker.onerror = (event) => {
    event.preventDefault();
    ondeath(new Error(event.message ?? NOT_STARTED));
  };
  return {
    run(task, input) {
      const { bundle, ...rest } = input as { bundle?: Bundle };
      return perform(task, rest, bundle && link.pack(bundle));
    },
    stop: () => worker.terminate(),
  };
};

/** After any failure the next task gets a new worker, since what the old one remembers is in doubt. */
export function renewing(start: Start): Runner {
  let worker: ReturnType<Start> | undefined;
  let reject: (error: Error) => void;

  function fail(error: Error): void {
    worker?.stop();
    worker = undefined;
    reject(error);
  }

  return (task, input) => {
    const timer = setTimeout(
      () => fail(new Error('This took too long, and was stopped.')),
      PATIENCE_MS,
    );
    return new Promise((resolve, rejectTask) => {
      reject = rejectTask;
      worker ??= start(fail);
      const { run } = worker;
      (async () => run(task, input))().then(resolve, fail);
    }).finally(() => clearTimeout(timer));
  };
}
