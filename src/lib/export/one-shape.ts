// Gives each field of compiled content one shape, however its values were written.
import { dataAt, isMap, mapValues, type Data, type DataMap } from '../model/data';
import { exactProduct } from '../model/decimal';
import { isAmount, isNumberField, type Field, type Vocabulary } from '../model/fields';
import { complete, defaultOf, overlay } from '../model/inherit';
import { childField, walk } from '../model/walk';

/** A resolved value and its field. `base` is what a partial record within it is laid over. */
export interface Piece {
  field: Field;
  value: Data;
  base?: Data;
}

/** Changes as they come out on `base`: with no modifiers and no shorthands, and only what they set. */
function applied(
  field: Field,
  value: Data,
  base: Data | undefined,
  words: Vocabulary,
): Data | undefined {
  if (!isMap(value) || isAmount(field)) return overlay(field, base, value, words);
  const entries = Object.entries(value).flatMap(([key, entry]) => {
    const child = childField(field, key, words);
    const result =
      child && applied(child, entry, dataAt(base, [key]) ?? defaultOf(child, words), words);
    return result === undefined ? [] : [[key, result] as const];
  });
  return Object.fromEntries(entries);
}

/** A copy of `value`, in which `change` has had each value before those within it. */
function rebuilt(
  field: Field,
  given: Data,
  words: Vocabulary,
  change: (field: Field, value: Data) => Data,
): Data {
  const value = change(field, given);
  const inner = (entry: Data, key: string | number): Data => {
    const child = childField(field, key, words);
    return child ? rebuilt(child, entry, words, change) : entry;
  };
  return Array.isArray(value) ? value.map(inner) : isMap(value) ? mapValues(value, inner) : value;
}

/** With every part as `{ name: parameters }`, and every change worked out. */
export const spelledOut = ({ field, value, base }: Piece, words: Vocabulary): Piece => ({
  field,
  value: rebuilt(field, value, words, (at, one) => {
    if (at.type === 'part' && typeof one === 'string') return complete(at, { [one]: {} }, words)!;
    return at.type === 'record' && at.partial ? applied(at, one, base, words)! : one;
  }),
});

/** The number fields in which some value is a formula or a word, and which are therefore text. */
export function textFieldsIn(pieces: readonly Piece[], words: Vocabulary): Set<Field> {
  const found = new Set<Field>();
  for (const piece of pieces)
    walk(piece.field, piece.value, words, ({ field, value }) => {
      if (isNumberField(field) && typeof value === 'string') found.add(field);
    });
  return found;
}

/** A formula for a chance counts in percent, and so does a number beside it. */
export const withTexts = (
  { field, value }: Piece,
  texts: ReadonlySet<Field>,
  words: Vocabulary,
): DataMap =>
  rebuilt(field, value, words, (at, one) =>
    typeof one === 'number' && (at.type === 'dice' || texts.has(at))
      ? String(at.type === 'chance' ? exactProduct(one, 100) : one)
      : one,
  ) as DataMap;
