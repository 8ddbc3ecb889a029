// From what was typed into a cell, or saved by a spreadsheet, to a value.
import { isError } from '../../content/problem';
import { validate } from '../../content/validate';
import { readTyped } from '../../content/yaml/value';
import { FORMAT } from '../../engine';
import { isMap, type Data } from '../../model/data';
import { isAmount, type AmountField, type Field } from '../../model/fields';
import { overlay } from '../../model/inherit';
import { normalize } from '../../model/normalize';
import { parseAmount } from '../amounts';
import { isSame } from '../yaml/target';
import { isNested, type Column } from './columns';
import { fractionIn, plainNumber, type DecimalMark } from './numbers';
import { cellText, type Sheet } from './sheet';
import { inSpellingOf } from './spelling';

/** With no `value`, the cell goes back to what it inherits. */
export interface CellEdit {
  id: string;
  column: Column;
  value?: Data;
}

export class CellError extends Error {}

/** The cell is a number, though it is not known which. */
export class AmbiguousCell extends CellError {}

export interface Reading {
  /** Settles numbers such as 1,234. */
  decimal?: DecimalMark;
  /** As in a form, -2 then takes 2 away wherever it cannot be the number itself. */
  isTyped?: boolean;
  /** Ids that are about to be made. */
  coming?: ReadonlySet<string>;
  /** Whether the row will have a parent, if the same change sets its `extends`. */
  hasParent?: boolean;
}

/** Spreadsheets save a switch in their user's language. */
const YES =
  /^(1|x|y|yes|true|on|ja|wahr|waar|vrai|oui|vero|verdadero|verdadeiro|tosi|kyllä|sant)$/i;
const NO = /^(0|n|no|false|off|nein|falsch|onwaar|faux|non|falso|epätosi|ei|falskt)$/i;
const FAILED_FORMULA = /^(#(N\/A|NV|\p{Lu}[\p{Lu}/0]+[!?])|Err:\d+|###+)$/u;

const ambiguous = (text: string, readings: string[]): CellError =>
  new AmbiguousCell(
    `"${text}" could be ${readings.join(' or ')}, since the mark may be a decimal one or may group thousands. Write it another way, or say which mark is the decimal one.`,
  );

/** A number within a modifier or dice, and the sign before it if that makes it a factor. */
const INNER_NUMBER = /([x×*/÷] *)?(\d(?:[\d.,'’]| (?=\d{3}))*\d)/gi;

/** Writes each number in `text` as YAML does. @throws CellError if one can be read two ways. */
export const withPlainNumbers = (text: string, decimal?: DecimalMark): string =>
  text.replace(INNER_NUMBER, (whole, factor: string = '', digits: string) => {
    // Factors such as 1.125 are common, and those in the thousands are not.
    const isFraction = factor !== '' && /^\d+[.,](?!000$)\d+$/.test(digits);
    const number = isFraction ? digits.replace(',', '.') : plainNumber(digits, decimal);
    if (Array.isArray(number)) throw ambiguous(digits, number);
    return number === undefined ? whole : factor + number;
  });

function readAmount(field: AmountField, text: string, { decimal, isTyped }: Reading): Data {
  const number = text.startsWith('+') ? undefined : plainNumber(text, decimal);
  if (Array.isArray(number)) throw ambiguous(text, number);
  if (number !== undefined && !isTyped) return /%$/.test(number) ? number : Number(number);
  // Between a function's brackets, a comma is no part of a number.
  const hasCall = /\p{L}\s*\(/u.test(text);
  const amount = parseAmount(field, number ?? (hasCall ? text : withPlainNumbers(text, decimal)));
  return isMap(amount) && amount.times === 1 && 'plus' in amount ? { plus: amount.plus! } : amount;
}

function readNested(field: Field, text: string): Data {
  const isBare = field.type === 'list' && !/^(\[|- )/.test(text);
  const read = readTyped(isBare ? `[${text}${text.includes('\n') ? '\n' : ''}]` : text);
  if ('message' in read) throw new CellError(read.message);
  return read.value;
}

export function parseCell(field: Field, text: string, reading: Reading): Data {
  if (FAILED_FORMULA.test(text))
    throw new CellError(`${text} is what a spreadsheet shows where it has no value to show.`);
  if (isAmount(field))
    return fractionIn(text) ?? readAmount(field, text.normalize('NFKC'), reading);
  if (field.type === 'switch') return YES.test(text) || (NO.test(text) ? false : text);
  return isNested(field) ? readNested(field, text) : text;
}

/** @throws CellError */
export function assertValid(
  sheet: Sheet,
  { field, key }: Pick<Column, 'field' | 'key'>,
  value: Data,
  { coming }: Reading,
): void {
  const { findings, references } = validate(field, value, key, sheet.catalog.format);
  const lost = references.filter(({ to, id }) => !(to === sheet.kind && coming?.has(id)));
  const fault = [...findings, ...lost.flatMap((one) => sheet.catalog.check(one) ?? [])].find(
    isError,
  );
  if (fault) throw new CellError(fault.message);
}

/** What is left of a text once it has been through a file of rows. */
export const asRead = (text: string): string =>
  text
    .replace(/\r+\n?/g, (run) => (run.endsWith('\n') ? '\n' : '\n'.repeat(run.length)))
    .replaceAll('\0', '');

/** Saving as Windows-1252 turns each letter that it lacks into a question mark. */
function isDamagedCopy(text: string, of: string): boolean {
  const letters = [...text];
  const original = [...of];
  const isLost = (letter: string, at: number): boolean => letter === '?' && original[at]! > '\xff';
  return (
    letters.length === original.length &&
    letters.every((letter, at) => letter === original[at] || isLost(letter, at))
  );
}

/** A spreadsheet takes the text 007 for the number 7, and true for TRUE. */
export const isRespelled = (text: string, of: string): boolean =>
  (of !== '' && /^-?\d+(\.\d+)?$/.test(text) && Number(text) === Number(of)) ||
  (/^(TRUE|FALSE)$/.test(text) && text === of.toUpperCase());

/**
 * Nothing, if the cell says what the definition says already or what that comes to.
 * @throws CellError
 */
export function readCell(
  sheet: Sheet,
  id: string,
  column: Column,
  given: string,
  reading: Reading = {},
): CellEdit | undefined {
  const { field } = column;
  const text = given.trim().normalize('NFC');
  const own = sheet.ownText(id, column).trim();
  if (text === own) return undefined;
  // Typing the inherited value is how one pins it.
  const known = reading.isTyped ? [own] : [own, sheet.text(id, column).trim()];
  if (known.includes(text)) return undefined;
  if (text === '') return { id, column };
  const isMangled = (of: string): boolean =>
    isDamagedCopy(text, asRead(of).normalize('NFC').trim()) || isRespelled(text, of);
  if (!reading.isTyped && !isAmount(field) && known.some(isMangled)) return undefined;

  const parsed = parseCell(field, text, reading);
  const normal = normalize(field, parsed, FORMAT.vocabulary);
  const source = reading.isTyped ? id : sheet.sourceOf(id, column);
  const meant = source !== undefined && isNested(field) ? sheet.own(source, column) : undefined;
  if (known.includes(cellText(field, normal)) || isSame(meant, normal)) return undefined;
  assertValid(sheet, column, parsed, reading);
  const value = inSpellingOf(field, sheet.written(id, column), parsed);
  // With no parent to build on, "×2" can only mean twice what is there.
  const hasParent = reading.hasParent ?? sheet.parentOf(id) !== undefined;
  const isScaling = isAmount(field) && isMap(value) && sheet.definitions.has(id) && !hasParent;
  if (!isScaling) return { id, column, value };
  const scaled = overlay(field, sheet.base(id, column), normal, FORMAT.vocabulary);
  if (scaled === undefined) throw new CellError(`"${column.key}" has no value here to change.`);
  return { id, column, value: spelled(field, scaled) };
}

/** A chance is written as a percentage. */
export const spelled = (field: Field, value: Data): Data =>
  field.type === 'chance' && typeof value === 'number' ? cellText(field, value) : value;
