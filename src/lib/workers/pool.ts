// A pool of workers. Work comes in short batches, so that dropping the rest of it is a cancel.
import type { Input, Output, Task } from '../analysis/tasks';
import type { Runner } from './runner';

export interface RunOptions<T extends Task> {
  /** Once it is aborted, no batch starts and no answer is passed on. */
  signal?: AbortSignal;
  /** Goes ahead of other work, as what follows a pointer must. */
  isUrgent?: boolean;
  /** Answers come in any order. `index` is that of the batch. */
  onanswer: (output: Output<T>, index: number) => void;
}

interface Batch {
  isUrgent: boolean;
  run: (runner: Runner) => Promise<void>;
}

export class WorkerPool {
  readonly #idle: Runner[] = [];
  #waiting: Batch[] = [];
  #started = 0;

  /** Workers are started as they are needed, up to `size`. */
  constructor(
    private readonly start: () => Runner,
    readonly size: number,
  ) {}

  /** Settles when every batch is answered, or when the signal aborts. A task's error rejects it. */
  run<T extends Task>(task: T, inputs: Input<T>[], options: RunOptions<T>): Promise<void> {
    const { signal, isUrgent = false, onanswer } = options;
    return new Promise((resolve, reject) => {
      if (signal?.aborted || inputs.length === 0) return resolve();
      let left = inputs.length;
      const end = (settle: () => void): void => {
        left = 0;
        this.#waiting = this.#waiting.filter((batch) => !batches.has(batch));
        settle();
      };
      const batchOf = (input: Input<T>, index: number): Batch => ({
        isUrgent,
        run: async (runner) => {
          try {
            const output = (await runner(task, input)) as Output<T>;
            if (left === 0) return;
            onanswer(output, index);
            if (--left === 0) resolve();
          } catch (error) {
            end(() => reject(error));
          }
        },
      });
      const batches = new Set(inputs.map(batchOf));
      signal?.addEventListener('abort', () => end(resolve), { once: true });
      this.#waiting = [...this.#waiting, ...batches].sort((a, b) => +b.isUrgent - +a.isUrgent);
      this.#dispatch();
    });
  }

  /** One batch, which cannot be cancelled. */
  ask<T extends Task>(task: T, input: Input<T>): Promise<Output<T>> {
    return new Promise((resolve, reject) =>
      this.run(task, [input], { onanswer: resolve }).catch(reject),
    );
  }

  #dispatch(): void {
    while (this.#idle.length > 0 || this.#started < this.size) {
      const batch = this.#waiting.shift();
      if (!batch) return;
      if (this.#idle.length === 0) this.#started++;
      const runner = this.#idle.pop() ?? this.start();
      void batch.run(runner).then(() => {
        this.#idle.push(runner);
        this.#dispatch();
      });
    }
  }
}
