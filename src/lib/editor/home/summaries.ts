// Checking a game takes long enough to freeze the page. It is not a task of the pool, since each
// of the pool's workers would then have to load the checker.
import { wrap } from 'comlink';
import type { Files } from '../../content/files';
import type { summarize, Summary } from './summary';

type Ask = (files: Files) => Promise<Summary | undefined>;

let ask: Ask | undefined;

function start(): Ask {
  const worker = new Worker(new URL('./summary-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<typeof summarize>(worker);
  const death = new Promise<undefined>((resolve) => {
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      ask = undefined;
      resolve(undefined);
    };
  });
  return (files) => Promise.race([remote(files), death]).catch(() => undefined);
}

/** Nothing if the check crashes: such a game must still be there to open, download or delete. */
export const summaryOf: Ask = (files) => (ask ??= start())(files);
