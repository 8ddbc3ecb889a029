// How the editor puts the bots' results.
import { byDepth, meanScore } from '../../analysis/simulate/compare';
import { nameOfPath } from '../../play/cause';
import { canBotsPlay, finishedIn, intervalOf, winRateOf } from '../../analysis/simulate/rates';
import { percent, percentRange, roughly } from '../../analysis/statistics';
import { FORMAT, type Content } from '../../engine';
import { own } from '../../model/data';
import { isKindOf } from '../../model/format';
import { counted } from '../../text/grammar';
import type { Place } from '../workspace/place';
import type { Series } from './series.svelte';

export const BOTS_NOT_PEOPLE = 'Bots play unlike people, so use their rates to compare versions.';

export function headlineOf({ runs, totals }: Series, isEndless: boolean): string {
  if (!canBotsPlay(totals)) return 'Bots get stuck';
  return isEndless ? `depth ${roughly(meanScore(runs, byDepth))}` : percent(winRateOf(totals));
}

export function marginOf({ totals }: Series, isEndless: boolean): string {
  if (!canBotsPlay(totals)) return `in ${totals.stuck} of ${counted(totals.runs, 'run')}`;
  const runs = counted(finishedIn(totals), 'run');
  return isEndless ? `the mean of ${runs}` : `${percentRange(intervalOf(totals))} in ${runs}`;
}

/** What a path such as `monsters.rat` is called, and where it is edited if it is a definition. */
export function thingAt(content: Content, path: string): { name: string; place?: Place } {
  const [kind = '', id = ''] = path.split('.');
  const name = nameOfPath(content, path);
  const isDefined = isKindOf(FORMAT, kind) && own<unknown>(content[kind], id) !== undefined;
  return isDefined ? { name, place: { type: 'definition', kind, id } } : { name };
}
