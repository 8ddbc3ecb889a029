// Paths such as `monsters.*.hp` or `levels.depths.floors`: the one way to name a value.
import { dataAt, isMap, withDataAt, type Data, type Key, type KeyPath } from './data';
import type { Field, Vocabulary } from './fields';
import { overlay } from './inherit';
import { normalize } from './normalize';
import { childField, entriesOf } from './walk';

export const WILDCARD = '*';

export const splitPath = (path: string): string[] => path.normalize('NFC').split('.');

export interface Match {
  field: Field;
  /** Missing where the field has neither a value nor a default. */
  value: Data | undefined;
  path: KeyPath;
}

/** The fields by which a path names a list's entries, in the order that they are tried. */
export const keyFieldsOf = (field: Field): string[] =>
  field.type === 'list' ? [field.keyedBy, field.orKeyedBy].filter((by) => by !== undefined) : [];

/** The names by which a path can go on from here, with the key that each stands for. */
export function stepsFrom(field: Field, value: Data | undefined): Map<string, Key> {
  if (field.type === 'record') return new Map(Object.keys(field.fields).map((key) => [key, key]));
  const steps = new Map<string, Key>();
  if (field.type !== 'list' && field.type !== 'dictionary' && field.type !== 'part') return steps;
  const entries = entriesOf(field, value);
  for (const [key] of entries) steps.set(String(key), key);
  for (const by of keyFieldsOf(field).toReversed())
    for (const [key, entry] of entries) {
      const name = dataAt(entry, [by]);
      if (name !== undefined) steps.set(String(name), key);
    }
  return steps;
}

function keysFor(field: Field, value: Data | undefined, segment: string): Key[] {
  if (segment !== WILDCARD && (field.type === 'record' || field.type === 'dictionary')) {
    const keys = field.type === 'record' ? field.fields : value;
    return isMap(keys) && Object.hasOwn(keys, segment) ? [segment] : [];
  }
  const steps = stepsFrom(field, value);
  if (segment === WILDCARD) return [...new Set(steps.values())];
  for (const by of keyFieldsOf(field)) {
    const named = entriesOf(field, value).filter(
      ([, entry]) => dataAt(entry, [by])?.toString() === segment,
    );
    if (named.length > 0) return named.map(([key]) => key);
  }
  return steps.has(segment) ? [steps.get(segment)!] : [];
}

/** Every place that `segments` name within a resolved value. */
export function select(
  field: Field,
  value: Data | undefined,
  segments: readonly string[],
  vocabulary: Vocabulary,
  path: KeyPath = [],
): Match[] {
  const [segment, ...rest] = segments;
  if (segment === undefined) return [{ field, value, path }];
  return keysFor(field, value, segment).flatMap((key) => {
    const child = childField(field, key, vocabulary);
    return child ? select(child, dataAt(value, [key]), rest, vocabulary, [...path, key]) : [];
  });
}

/** A copy of `root` with `change` laid over every place that `segments` name. */
export function applyAt(
  field: Field,
  root: Data,
  segments: readonly string[],
  change: Data,
  vocabulary: Vocabulary,
): Data {
  return select(field, root, segments, vocabulary).reduce((result, match) => {
    const normal = normalize(match.field, change, vocabulary);
    const value = overlay(match.field, match.value, normal, vocabulary);
    return value === undefined ? result : withDataAt(result, match.path, value);
  }, root);
}
