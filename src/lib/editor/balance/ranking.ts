import { measureOf, type Measure } from '../../analysis/simulate/compare';
import { worstDepthOf } from '../../analysis/simulate/ledger';
import { canBotsPlay } from '../../analysis/simulate/rates';
import { describeWorth } from '../../analysis/worth/words';
import { worthOf, type Worth } from '../../analysis/worth/worth';
import type { Content } from '../../engine';
import { LEAST_RUNS } from './scheduler.svelte';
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
