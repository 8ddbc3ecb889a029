import type { Content } from '../../engine';
import { GAME_VALUES } from '../../model/formula/names';
import { listOf } from '../../text/grammar';
import { blanksIn, blanksOfLine, uncapitalize } from '../../text/phrasebook';
import type { Finding } from '../problem';

/** Warns of a {blank} that nothing will fill in. */
export function unknownBlanks({ text, stats }: Content): Finding[] {
  const values = [...Object.keys(stats).map(uncapitalize), ...GAME_VALUES];
  return Object.entries(text).flatMap(([key, template = '']) => {
    const known = blanksOfLine(key);
    const unknown = blanksIn(template).find((blank) => ![...known, ...values].includes(blank));
    if (unknown === undefined) return [];
    const options =
      listOf(
        known.map((blank) => `{${blank}}`),
        'and',
      ) || 'no blanks';
    const message = `{${unknown}} is never filled in here. "${key}" has ${options}.`;
    return { path: ['text', key], severity: 'warning', message };
  });
}
