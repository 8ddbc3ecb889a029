import { own } from '../../model/data';
import { english } from '../../text/english';
import { listOf } from '../../text/grammar';
import { blanksIn } from '../../text/phrasebook';
import type { Finding } from '../problem';

/** Blanks that are filled in for a line although its English does not use them. */
const ALSO_FILLED: Record<string, string[]> = {
  heroHits: ['amount'],
  monsterHits: ['amount'],
  monsterVerbs: ['amount'],
  otherHits: ['amount'],
  otherVerbs: ['amount'],
};

/** Warns of a {blank} that nothing will fill in. */
export function unknownBlanks(replacements: Partial<Record<string, string>>): Finding[] {
  return Object.entries(replacements).flatMap(([key, template = '']) => {
    const known = [...blanksIn(own<string>(english, key) ?? ''), ...(own(ALSO_FILLED, key) ?? [])];
    const unknown = blanksIn(template).find((blank) => !known.includes(blank));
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
