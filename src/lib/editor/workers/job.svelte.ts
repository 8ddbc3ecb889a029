import type { Input, Output, Task } from '../../analysis/tasks';
import { pool } from './pool';

export interface JobOptions {
  isUrgent?: boolean;
  /** Waits this long before starting, in case the question changes again. */
  delayMs?: number;
  /** Shows new answers no more often than this. */
  showEveryMs?: number;
}

/** Anything long that can be followed and stopped. */
export type Work = Pick<
  Job<Task>,
  'error' | 'isBusy' | 'isCancelled' | 'progress' | 'cancel' | 'restart'
>;

/**
 * Work that follows a question. When what `ask` reads changes, the old work is dropped, and its
 * answers stay on show only until new ones come. Make one while a component is being set up.
 */
export class Job<T extends Task> {
  #answers = $state.raw<(Output<T> | undefined)[]>([]);
  #status = $state<'waiting' | 'running' | 'done' | 'cancelled'>('waiting');
  #error = $state<string>();
  #round = $state(0);
  #controller = new AbortController();

  constructor(task: T, ask: () => Input<T>[], options: JobOptions = {}) {
    const { isUrgent, delayMs, showEveryMs = 0 } = options;
    $effect(() => {
      void this.#round;
      const inputs = ask();
      const controller = (this.#controller = new AbortController());
      const { signal } = controller;
      const answers: (Output<T> | undefined)[] = inputs.map(() => undefined);
      let shownAt = performance.now();
      const show = (status: 'running' | 'done'): void => {
        if (signal.aborted) return;
        [this.#answers, this.#status, shownAt] = [[...answers], status, performance.now()];
      };
      const onanswer = (output: Output<T>, index: number): void => {
        answers[index] = output;
        if (performance.now() - shownAt >= showEveryMs) show('running');
      };
      const start = (): unknown =>
        pool
          .run(task, inputs, { signal, isUrgent, onanswer })
          .catch((error: Error) => (this.#error = error.message))
          .then(() => show('done'));

      this.#status = 'waiting';
      this.#error = undefined;
      if (delayMs) setTimeout(start, delayMs);
      else start();
      return () => controller.abort();
    });
  }

  /** In the order of the batches, with a gap for each that is still to come. */
  get answers(): readonly (Output<T> | undefined)[] {
    return this.#answers;
  }

  /** Whether the answers on show are those to an earlier question. */
  get isStale(): boolean {
    return this.#status === 'waiting';
  }

  get isBusy(): boolean {
    return this.#status === 'waiting' || this.#status === 'running';
  }

  get isCancelled(): boolean {
    return this.#status === 'cancelled';
  }

  get error(): string | undefined {
    return this.#error;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.isStale ? 0 : this.#answers.filter(Boolean).length / (this.#answers.length || 1);
  }

  /** Keeps what has been answered of this question. */
  cancel(): void {
    this.#controller.abort();
    if (this.isStale) this.#answers = [];
    this.#status = 'cancelled';
  }

  restart(): void {
    this.#round++;
  }
}
