// The own field that a column would make: its name and its type.
import type { Catalog } from '../../content/catalog';
import { kindsOf } from '../../model/format';
import { fieldFor, type OwnField } from '../../model/own-types';
import { wordsOf } from '../../model/words';
import { labelOf } from '../../schema/describe';
import { capitalize } from '../../text/phrasebook';
import { guessField } from '../own-types/guess';
import { fractionIn, plainNumber, type DecimalMark } from '../table/numbers';
import { isNothing, noteOf, unitOf, withoutNote, withoutUnit } from './cells';
import type { IdFinder } from './ids';

/** More digits than this would not all be kept. */
const MOST_DIGITS = 15;

/** As YAML writes it, if it is a number. One such as `007` is a code, and no number. */
function asNumber(cell: string, decimal: DecimalMark | undefined): string | undefined {
  const text = cell.replace(/^\+/, '');
  if (/^0\d/.test(text) || text.replace(/\D/g, '').length > MOST_DIGITS) return undefined;
  const number = plainNumber(text, decimal) ?? fractionIn(text)?.toFixed(4);
  // One that reads two ways is refused later, with its place.
  return Array.isArray(number) ? '0.5' : number;
}

/** The kind whose definitions all the cells name, one each or in lists. */
function guessRef(
  catalog: Catalog,
  findId: IdFinder,
  cells: readonly string[],
): OwnField | undefined {
  const partsOf = (cell: string): string[] => cell.split(',').map((one) => one.trim());
  const kind = kindsOf(catalog.format).find((one) => {
    const isId = (name: string): boolean => findId(one, name) !== undefined;
    return cells.every((cell) => isId(cell) || partsOf(cell).every(isId));
  });
  if (kind === undefined) return undefined;
  const ref: OwnField = { type: 'ref', kind };
  const isList = cells.some((cell) => cell.includes(',') && findId(kind, cell) === undefined);
  return isList ? { type: 'list', of: ref } : ref;
}

export function guessColumn(
  catalog: Catalog,
  findId: IdFinder,
  all: readonly string[],
  decimal: DecimalMark | undefined,
): OwnField {
  const cells = all.filter((cell) => !isNothing(cell));
  if (cells.length === 0) return { type: 'text' };
  const distinct = [...new Set(cells)];
  const heads = distinct.map(withoutNote);
  const numbers = (unitOf(heads) ? heads.map(withoutUnit) : heads).map((cell) =>
    asNumber(cell, decimal),
  );
  if (numbers.every((number) => number !== undefined)) {
    const { type } = guessField(catalog, numbers);
    if (type === 'int' || type === 'number' || type === 'chance') return { type };
  }
  const dice = distinct.map((cell) => (noteOf(cell) || cell).replace(/[−–]/g, '-'));
  if (
    guessField(catalog, dice).type === 'dice' &&
    cells.every((cell) => !noteOf(cell) || /d/i.test(noteOf(cell)))
  )
    return { type: 'dice' };
  const guess = guessField(catalog, cells);
  if (guess.type === 'bool' || guess.type === 'color') return guess;
  // Words with commas between them are several things, and no one choice.
  const isEnum = guess.values?.every((value) => !value.includes(','));
  return guessRef(catalog, findId, distinct) ?? (isEnum ? guess : { type: 'text' });
}

const camelCased = (text: string): string =>
  wordsOf(text.replaceAll('#', ' number ').replaceAll('%', ' percent '))
    .split(' ')
    .map((word, at) => (at > 0 ? capitalize(word) : word))
    .join('');

/** `Sp. Atk` gives `spAtk`. A name that is not free gets `own` before it, and then a number after it. */
export function keyFor(heading: string, isFree: (key: string) => boolean): string {
  const plain = camelCased(heading).replace(/^(?=\d|$)/, 'column');
  let key = plain;
  for (let number = 1; !isFree(key); number++)
    key = `own${capitalize(plain)}${number > 1 ? number : ''}`;
  return key;
}

/** It has a label where its name alone would not read as the heading does. */
export function labeled(field: OwnField, key: string, heading: string): OwnField {
  const isClear = labelOf(key, fieldFor(field, key)).toLowerCase() === heading.toLowerCase();
  return isClear || key !== camelCased(heading) ? field : { ...field, label: heading };
}
