import { FORMAT } from '../../engine';
import { dataAt, isMap, mapValues, type Data } from '../../model/data';
import { formatPercent } from '../../model/decimal';
import type { Field } from '../../model/fields';
import { normalize } from '../../model/normalize';
import { childField, fieldOfValue } from '../../model/walk';
import { isSame } from '../yaml/target';

const { vocabulary } = FORMAT;

/** `value`, spelled as `written` wherever the two mean the same, and in percent where that is. */
export function inSpellingOf(field: Field, written: Data | undefined, value: Data): Data {
  if (written === undefined) return value;
  const means = (of: Field, a: Data, b: Data): boolean =>
    isSame(normalize(of, a, vocabulary), normalize(of, b, vocabulary));
  if (means(field, written, value)) return written;
  if (fieldOfValue(field, value).type === 'chance' && typeof value === 'number')
    return String(written).endsWith('%') ? formatPercent(value) : value;
  if (field.type === 'list' && Array.isArray(value) && Array.isArray(written)) {
    return value.map(
      (entry, index) =>
        written.find((old) => means(field.of, old, entry)) ??
        inSpellingOf(field.of, written[index], entry),
    );
  }
  if (!isMap(value)) return value;
  return mapValues(value, (entry, key) => {
    const child = childField(field, key, vocabulary);
    return child ? inSpellingOf(child, dataAt(written, [key]), entry) : entry;
  });
}
