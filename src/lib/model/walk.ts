// Walking a value together with the field that describes it.
import { dataAt, isMap, own, type Data, type Key, type KeyPath } from './data';
import type { Field, Fields, Vocabulary } from './fields';

export interface Place {
  field: Field;
  value: Data;
  path: KeyPath;
}

/** The field that really describes `value`: a record's shorthand field, if it is a lone value. */
export function fieldOfValue(field: Field, value: Data | undefined): Field {
  if (field.type !== 'record' || !field.shorthand) return field;
  if (value === undefined || value === null || isMap(value)) return field;
  return field.fields[field.shorthand]!;
}

export function childField(field: Field, key: Key, vocabulary: Vocabulary): Field | undefined {
  switch (field.type) {
    case 'record':
      return own(field.fields, String(key));
    case 'list':
    case 'dictionary':
      return field.of;
    case 'part':
      return own(vocabulary[field.family], String(key));
    default:
      return undefined;
  }
}

/** A field as it is among the neighbors that are set. */
export const amongNeighbors = (field: Field, isSet: (key: string) => boolean): Field =>
  field.type === 'ref' && field.toWith && isSet(field.toWith[0])
    ? { ...field, to: field.toWith[1] }
    : field;

/** The entries of `value`, or none if it lacks the shape that `field` calls for. */
export function entriesOf(field: Field, value: Data | undefined): [Key, Data][] {
  if (field.type === 'list') return Array.isArray(value) ? [...value.entries()] : [];
  return isMap(value) ? Object.entries(value) : [];
}

/** Finds a value by its full path, through any shorthands: `0.item` finds `crown` in `[crown]`. */
export function writtenAt(
  field: Field,
  value: Data | undefined,
  [key, ...rest]: KeyPath,
  vocabulary: Vocabulary,
): Data | undefined {
  if (key === undefined || value === undefined) return value;
  const child = childField(field, key, vocabulary) ?? { type: 'any', help: '' };
  if (fieldOfValue(field, value) === field)
    return writtenAt(child, dataAt(value, [key]), rest, vocabulary);
  return child === fieldOfValue(field, value)
    ? writtenAt(child, value, rest, vocabulary)
    : undefined;
}

/** Visits `value` and everything in it that a field describes. It need not be valid. */
export function walk(
  declared: Field,
  value: Data,
  vocabulary: Vocabulary,
  visit: (place: Place) => void,
  path: KeyPath = [],
): void {
  const field = fieldOfValue(declared, value);
  visit({ field, value, path });
  const isSet = (key: string): boolean => dataAt(value, [key]) !== undefined;
  for (const [key, entry] of entriesOf(field, value)) {
    const child = childField(field, key, vocabulary);
    if (child) walk(amongNeighbors(child, isSet), entry, vocabulary, visit, [...path, key]);
  }
}

/** The older name of one of `fields`, if it has one. */
export const olderNameOf = (fields: Fields, key: string): string | undefined =>
  Object.keys(fields).find((other) => fields[other]?.replacedBy === key);
