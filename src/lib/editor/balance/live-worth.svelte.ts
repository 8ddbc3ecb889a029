import { measureOf, type Measure } from '../../analysis/simulate/compare';
import { worstDepthOf } from '../../analysis/simulate/ledger';
import { canBotsPlay } from '../../analysis/simulate/rates';
import { describeWorth } from '../../analysis/worth/words';
import { thingsIn, worthOf, type Worth } from '../../analysis/worth/worth';
import type { Content } from '../../engine';
import { Preference } from '../ui/preference.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { LEAST_RUNS, type Order } from './scheduler.svelte';
import type { Series } from './series.svelte';

export interface Ranking {
  runs: number;
  measure: Measure;
  /** By path, from what costs the most to what gives the most. */
  rows: Map<string, Worth & { sentence: string }>;
}

/** What the runs so far say of some of a series' paths, if they say anything yet. */
export function rankingOf(
  content: Content,
  { runs, totals }: Series,
  paths: readonly string[],
): Ranking | undefined {
  if (runs.length < LEAST_RUNS || !canBotsPlay(totals)) return undefined;
  const measure = measureOf(content, runs);
  const rows = worthOf(runs, paths, measure).map((row) => {
    const sentence = describeWorth(row, measure, worstDepthOf(row.path, totals.ledger));
    return [row.path, { ...row, sentence }] as const;
  });
  return { runs: runs.length, measure, rows: new Map(rows) };
}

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
