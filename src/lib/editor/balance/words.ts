// How the editor puts the bots' results.
import { byDepth, meanScore } from '../../analysis/simulate/compare';
import { winRateOf } from '../../analysis/simulate/report';
import { percent, percentRange, roughly, wilson } from '../../analysis/statistics';
import type { Content } from '../../engine';
import { own } from '../../model/data';
import { isKind } from '../../model/fields';
import { counted, withArticle } from '../../text/grammar';
import type { Place } from '../workspace/place';
import type { Series } from './series.svelte';

export const BOTS_NOT_PEOPLE = 'These are bots’ rates, not people’s.';

export const headlineOf = ({ runs, totals }: Series, isEndless: boolean): string =>
  isEndless ? `depth ${roughly(meanScore(runs, byDepth))}` : percent(winRateOf(totals));

export const marginOf = ({ totals: { wins, runs } }: Series, isEndless: boolean): string =>
  `${isEndless ? 'the mean of' : `${percentRange(wilson(wins, runs))} in`} ${counted(runs, 'run')}`;

/** What a path such as `monsters.rat` is called, and where it is edited if it is a definition. */
export function thingAt(content: Content, path: string): { name: string; place?: Place } {
  const [kind = '', id = '', ...rest] = path.split('.');
  const definition = isKind(kind) ? own<{ name?: string }>(content[kind] as never, id) : undefined;
  if (isKind(kind) && definition)
    return { name: definition.name ?? id, place: { type: 'definition', kind, id } };
  return { name: kind === 'levels' ? `${withArticle(rest[0] ?? 'rule')} of ${id}` : path };
}
