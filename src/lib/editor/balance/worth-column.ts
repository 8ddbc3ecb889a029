// What each row is worth, as a column of the monsters' and the items' tables.
import { amountIn } from '../../analysis/worth/words';
import type { Column } from '../../project/table/columns';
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
