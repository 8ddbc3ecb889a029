// The type that some values are most likely of.
import type { Catalog } from '../../content/catalog';
import { isMap, mapValues, type Data } from '../../model/data';
import { kindsOf } from '../../model/format';
import { LIMITS } from '../../model/limits';
import { getOrInsert } from '../../model/memoize';
import type { OwnField, OwnType } from '../../model/own-types';

const LOOKS: [OwnType, RegExp][] = [
  ['bool', /^(true|false|yes|no)$/i],
  ['int', /^[+−-]?(0|[1-9]\d{0,14})$/],
  ['number', /^[+−-]?(?=\.?\d)(0|[1-9]\d{0,14})?(\.\d+)?$/],
  ['chance', /^(\d{1,2}(\.\d+)?|100)\s?%$/],
  ['dice', /^(0|-?[1-9]\d{0,5}|\d{0,2}d\d{1,3}(\s*[+-]\s*\d{1,6})?)$/i],
  ['color', /^#([\da-f]{3}){1,2}$/i],
];

/** An enum has few values, and they are short and come again and again. */
const ENUM = { mostValues: 24, leastUsesEach: 3, longest: 30 };

/** Each value once, in the spelling that it first has. */
export function distinctWords(values: readonly Data[]): string[] {
  const words = values
    .flat()
    .flatMap((one) => (one === null || typeof one === 'object' ? [] : String(one).trim()));
  const firsts = new Map<string, string>();
  for (const word of words) getOrInsert(firsts, word.toLowerCase(), () => word);
  return [...firsts.values()].filter(Boolean);
}

/** The first kind that has all of these ids. */
export const kindWith = (catalog: Catalog, ids: readonly string[]): string | undefined =>
  kindsOf(catalog.format).find((kind) => ids.every((id) => catalog.ofKind(kind).has(id)));

export function guessField(catalog: Catalog, all: readonly Data[], depth = 0): OwnField {
  const values = all.filter((value) => value !== null && value !== '');
  const mayNest = values.length > 0 && depth < LIMITS.ownTypeNesting;
  if (mayNest && values.some(Array.isArray))
    return { type: 'list', of: guessField(catalog, values.flat(), depth + 1) };
  if (mayNest && values.every(isMap)) {
    const keys = Object.fromEntries(values.flatMap((value) => Object.entries(value)));
    const valuesAt = (key: string): Data[] => values.map((value) => value[key] ?? null);
    return {
      type: 'map',
      fields: mapValues(keys, (_, key) => guessField(catalog, valuesAt(key), depth + 1)),
    };
  }
  const texts = values.map((value) => String(value).trim());
  if (texts.length === 0) return { type: 'text' };
  const [type] = LOOKS.find(([, look]) => texts.every((text) => look.test(text))) ?? [];
  if (type) return { type };
  const kind = kindWith(catalog, texts);
  if (kind !== undefined) return { type: 'ref', kind };
  const count = new Set(texts.map((text) => text.toLowerCase())).size;
  const isEnum =
    count <= ENUM.mostValues &&
    count * ENUM.leastUsesEach <= texts.length &&
    texts.every((text) => text.length <= ENUM.longest);
  return isEnum ? { type: 'enum', values: distinctWords(texts) } : { type: 'text' };
}
