// One worker, and its successors should it crash or hang.
import type { Task } from '../analysis/tasks';

/** One worker, as the pool sees it. */
export type Runner = (task: Task, input: unknown) => Promise<unknown>;

/** `ondeath` is called if it fails outside any task. */
export type Start = (ondeath: (error: Error) => void) => { run: Runner; stop: () => void };

/** After any failure the next task gets a new worker, since what the old one remembers is in doubt. */
export function renewing(start: Start, timeoutMs?: number): Runner {
  let worker: ReturnType<Start> | undefined;
  let reject: (error: Error) => void;

  function fail(error: Error): void {
    worker?.stop();
    worker = undefined;
    reject(error);
  }

  return (task, input) => {
    const timer =
      timeoutMs &&
      setTimeout(() => fail(new Error('This took too long, and was stopped.')), timeoutMs);
    return new Promise((resolve, rejectTask) => {
      reject = rejectTask;
      worker ??= start(fail);
      const { run } = worker;
      (async () => run(task, input))().then(resolve, fail);
    }).finally(() => clearTimeout(timer));
  };
}
