// Fields in a designer's words, for messages, forms and the reference.
import { formatPercent } from '../model/decimal';
import {
  namesFile,
  type Field,
  type Kind,
  type NumberField,
  type RefTarget,
} from '../model/fields';
import { isKindOf, type Format } from '../model/format';
import { LIMITS } from '../model/limits';
import type { Target } from '../model/names';
import { listOf, quoted, withArticle } from '../text/grammar';
import { capitalize } from '../text/phrasebook';

const OTHER_NOUNS: Record<Exclude<Target, Kind>, string> = {
  pictures: 'picture',
  atlases: 'atlas',
  music: 'music file',
  stats: 'stat',
  disguises: 'disguise',
  difficulties: 'difficulty',
  flags: 'flag',
  itemStats: 'item stat',
  slots: 'slot',
  levels: 'level',
  maps: 'map',
  tilesets: 'tileset',
  files: 'file',
  objects: 'map object',
  entries: 'entry',
  ownFields: 'field',
  ownValues: 'value',
};

/** What one of them is called. */
export const nounFor = (format: Format, to: Target): string =>
  isKindOf(format, to) ? format.kinds[to].noun : OTHER_NOUNS[to];

export const pluralOf = (target: RefTarget): string =>
  target === 'npcs'
    ? 'characters'
    : target === 'music'
      ? 'music files'
      : target === 'itemStats'
        ? 'item stats'
        : target;

export const labelOf = (key: string, field: Field): string =>
  field.label ??
  capitalize(
    key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('_', ' '),
  );

function describeNumber({
  type,
  min,
  max,
  words = [],
  takesFormula,
  isRolled,
}: NumberField): string {
  if (type === 'chance') {
    const formula = takesFormula ? ' or a formula with a name in it' : '';
    return `a chance from ${formatPercent(min)} to ${formatPercent(max)}${formula}`;
  }
  if (min === max) return String(min);
  const noun = type === 'integer' ? 'a whole number' : 'a number';
  const isOpen = (end: number): boolean => Math.abs(end) === Number.MAX_SAFE_INTEGER;
  const bounded = isOpen(max) ? ` from ${min} up` : ` from ${min} to ${max}`;
  const below = isOpen(min) && !isOpen(max) ? ` up to ${max}` : '';
  const range = isOpen(min) || min === -LIMITS.amount ? below : bounded;
  const formula = takesFormula
    ? [isRolled ? 'dice such as 1d4+2' : 'a formula with a name in it']
    : [];
  return [noun + range, ...formula, ...quoted(words)].join(', or ');
}

const TEXT_FORMATS = {
  id: 'one word, with no dot, comma, colon, * or space',
  glyph: 'one character in quotes, such as "r"',
  color: 'a color, such as "#c0392b" (in quotes) or tomato',
  icon: 'the name of an icon',
  paragraph: 'text',
  line: 'the id of a line of this dialogue',
  path: 'a path, such as hero.hp',
};

/** Completes the sentence "It must be …". */
export function describeField(field: Field, format: Format): string {
  switch (field.type) {
    case 'text':
      return field.format ? TEXT_FORMATS[field.format] : 'text';
    case 'integer':
    case 'number':
    case 'chance':
      return describeNumber(field);
    case 'dice':
      if (field.example) return `a formula, such as ${field.example}`;
      if (field.signed) return 'a whole number, or dice or a formula such as 1d6+2';
      return `a whole number from 0 to ${LIMITS.amount}, or dice or a formula such as 1d6+2`;
    case 'switch':
      return 'yes or no';
    case 'choice':
      return listOf(quoted(field.options));
    case 'ref':
      return `the ${namesFile(field.to) ? 'path' : 'id'} of ${withArticle(nounFor(format, field.to))}`;
    case 'list':
      return 'a list, written [a, b] or with one "- " line for each entry';
    case 'record':
      return `a set of ${field.noun} fields, each written "name: value"`;
    case 'dictionary':
      return 'a set of named entries, each written "name: value"';
    case 'overrides':
      return 'a set of paths and values, such as "hero.hp: 30"';
    case 'part':
      return withArticle(field.family);
    case 'any':
      return 'any value';
  }
}
