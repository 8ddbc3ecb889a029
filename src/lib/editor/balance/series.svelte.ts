import type { Run, Setup } from '../../analysis/simulate/run';
import { addTotals, NO_TOTALS, totalsOf, type Totals } from '../../analysis/simulate/totals';
import type { InterruptibleWorker } from '../../workers/interruptible';
import { Pace } from './bot-pool';

/** The runs that give a first answer. They are shown more often, and only they keep whom the hero met. */
export const FIRST_RUNS = 50;

const SHOW_EVERY_MS = { atFirst: 100, later: 500 };

/** The runs of one setup on the seeds from 1 upward, as far as they have been played. */
export class Series {
  readonly pace = new Pace();
  #shown = $state.raw<{ runs: Run[]; totals: Totals }>({ runs: [], totals: NO_TOTALS });
  #error = $state<string>();
  /** By seed, those that are not on show yet. */
  readonly #arrived: Run[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly setup: Setup) {}

  /** With no gap, since runs that end sooner would otherwise be counted first. */
  get runs(): readonly Run[] {
    return this.#shown.runs;
  }

  get totals(): Totals {
    return this.#shown.totals;
  }

  get error(): string | undefined {
    return this.#error;
  }

  /** Plays one batch of those that are left below `goal`. */
  async playSome(goal: number, worker: InterruptibleWorker, signal: AbortSignal): Promise<void> {
    try {
      const runs = await this.pace.next(goal, signal, (before, count) =>
        worker.ask('playRuns', { ...this.setup, seed: before + 1, runs: count }, signal),
      );
      for (const run of runs) this.#arrived[run.seed] = run;
    } catch (error) {
      if (!signal.aborted) this.#error = (error as Error).message;
    }
    const { atFirst, later } = SHOW_EVERY_MS;
    this.#timer ??= setTimeout(() => this.show(), this.runs.length < FIRST_RUNS ? atFirst : later);
  }

  show(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const added: Run[] = [];
    for (let seed = this.runs.length + 1; this.#arrived[seed]; seed++) {
      added.push(this.#arrived[seed]!);
      delete this.#arrived[seed];
    }
    if (added.length === 0) return;
    const slim = (run: Run): Run => (run.seed > FIRST_RUNS ? { ...run, health: [], met: [] } : run);
    this.#shown = {
      runs: [...this.runs, ...added.map(slim)],
      totals: addTotals([this.totals, totalsOf(added)]),
    };
  }
}
