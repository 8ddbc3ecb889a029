// What each row is worth, as a column of the monsters' and the items' tables.
import { canBotsPlay } from '../../analysis/simulate/rates';
import { amountIn } from '../../analysis/worth/words';
import type { Column } from '../../project/table/columns';
import { counted } from '../../text/grammar';
import type { LiveWorth } from './live-worth.svelte';

export const worthColumn = (worth: LiveWorth, kind: string): Column => ({
  key: '(worth)',
  path: [],
  label: 'Worth',
  field: {
    type: 'number',
    min: -Infinity,
    max: Infinity,
    help: 'The points of win rate that it gives or, below 0, costs. Point at a cell for its interval.',
  },
  computed(id) {
    const { ranking } = worth;
    const row = ranking?.rows.get(`${kind}.${id}`);
    if (!ranking || !row?.met || !row.canBotsPlay) return undefined;
    const note = `${row.sentence}${worth.isStale ? ' That was before your last edit.' : ''}`;
    const value = amountIn(ranking.measure, row.change);
    return { value, note, isUnsure: worth.isStale || !row.isBeyondNoise };
  },
});

/** How to read the column, or why it is empty. */
export function worthStatus({ series, ranking, isStale }: LiveWorth): string {
  if (series && !canBotsPlay(series.totals)) return 'Bots get stuck too often to measure worth.';
  if (!ranking) return 'Bots are playing the first runs to measure worth…';
  if (isStale) return 'Worth is from before your last edit, until bots have played again.';
  const amounts = ranking.measure === 'winRate' ? 'points of win rate' : 'floors';
  return `Worth is the ${amounts} that each gives or, below 0, costs, from ${counted(ranking.runs, 'run')}. A worth in italics is within noise.`;
}
