// One worker for tasks that may take long. A task cannot be asked to stop, so its worker is ended.
import type { Input, Output, Task } from '../analysis/tasks';
import { renewing, type Runner, type Start } from './runner';

export class InterruptibleWorker {
  readonly #run: Runner;
  #end: ((error: Error) => void) | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** An aborted task may finish within `graceMs` of its start, since a new worker is slow at first. */
  constructor(
    start: Start,
    private readonly graceMs: number,
    timeoutMs?: number,
  ) {
    this.#run = renewing((ondeath) => start((this.#end = ondeath)), timeoutMs);
  }

  /** Tasks run in turn. It rejects if the signal aborts before the answer is in. */
  ask<T extends Task>(task: T, input: Input<T>, signal: AbortSignal): Promise<Output<T>> {
    const answer = this.#queue.then(async () => {
      signal.throwIfAborted();
      const graceEnd = performance.now() + this.graceMs;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const onabort = (): void => {
        timer = setTimeout(() => this.stop(), graceEnd - performance.now());
      };
      signal.addEventListener('abort', onabort);
      const output = await this.#run(task, input).finally(() => {
        signal.removeEventListener('abort', onabort);
        clearTimeout(timer);
      });
      signal.throwIfAborted();
      return output as Output<T>;
    });
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  /** The next task gets a new worker. */
  stop(): void {
    this.#end?.(new Error('It was stopped.'));
  }
}
