import type { Setup } from '../../analysis/simulate/run';
import { addTotals, NO_TOTALS, totalsOf, type Totals } from '../../analysis/simulate/totals';
import type { InertRun } from '../../analysis/worth/inert-runs';
import type { InterruptibleWorker } from '../../workers/interruptible';
import { Pace } from './bot-pool';

/** The runs that give a first answer. They are shown more often, and only they keep whom the hero met. */
export const FIRST_RUNS = 50;

const SHOW_EVERY_MS = { atFirst: 100, later: 500 };

/** The runs of one setup on the seeds from 1 upward, as far as they have been played. */
export class Series {
  readonly pace = new Pace();
  #shown = $state.raw<{ runs: InertRun[]; totals: Totals }>({ runs: [], totals: NO_TOTALS });
  #error = $state<string>();
  /** By seed, those that are not on show yet. */
  readonly #arrived: InertRun[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Each seed is also played with each of `paths` inert. */
  constructor(
    readonly setup: Setup,
    readonly paths: string[] = [],
  ) {}

  /** With no gap, since runs that end sooner would otherwise be counted first. */
  get runs(): readonly InertRun[] {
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
      const { setup, paths } = this;
      const runs = await this.pace.next(goal, signal, (before, count) =>
        worker.ask('playInertRuns', { ...setup, paths, seed: before + 1, runs: count }, signal),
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
    const added: InertRun[] = [];
    for (let seed = this.runs.length + 1; this.#arrived[seed]; seed++) {
      added.push(this.#arrived[seed]!);
      delete this.#arrived[seed];
    }
    if (added.length === 0) return;
    const slim = (run: InertRun): InertRun =>
      run.seed > FIRST_RUNS ? { ...run, health: [], met: [], arrivals: [], ledger: [] } : run;
    this.#shown = {
      runs: [...this.runs, ...added.map(slim)],
      totals: addTotals([this.totals, totalsOf(added)]),
    };
  }
}
