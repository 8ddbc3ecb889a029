import { thingsIn } from '../../analysis/worth/worth';
import { Preference } from '../ui/preference.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { rankingOf, type Ranking } from './ranking';
import type { Order } from './scheduler.svelte';
import type { Series } from './series.svelte';

/** What every monster and item is worth. That takes many runs, so it waits until it is asked for. */
export class LiveWorth {
  isWanted = $state(false);
  readonly runs = new Preference('worth-runs', 200);
  #last: Ranking | undefined;

  constructor(
    private readonly project: ProjectState,
    readonly seriesOf: (paths: string[]) => Series,
  ) {}

  readonly series: Series | undefined = $derived.by(() =>
    this.isWanted ? this.seriesOf(thingsIn(this.project.checked.content)) : undefined,
  );

  readonly #current = $derived.by(
    () => this.series && rankingOf(this.project.checked.content, this.series, this.series.paths),
  );

  /** Of the game as it is or, until there is one of that, as it last was. */
  readonly ranking: Ranking | undefined = $derived.by(
    () => (this.#last = this.#current ?? this.#last),
  );

  get isStale(): boolean {
    return this.ranking !== this.#current;
  }

  get orders(): Order[] {
    return this.series ? [{ series: this.series, runs: this.runs.value }] : [];
  }
}
