// Reading and changing values as a designer wrote them, shorthands and all, by their full paths.
import { FORMAT } from '../../engine';
import { dataAt, isMap, withDataAt, type Data, type KeyPath } from '../../model/data';
import type { Field } from '../../model/fields';
import { childField, fieldOfValue, writtenAt } from '../../model/walk';

const { vocabulary } = FORMAT;

/** The fields along a path, the root's first. Past an open-ended field there are none. */
export function fieldsAlong(root: Field, path: KeyPath): (Field | undefined)[] {
  const fields: (Field | undefined)[] = [root];
  for (const key of path) {
    const parent = fields.at(-1);
    fields.push(parent && childField(parent, key, vocabulary));
  }
  return fields;
}

/** A shorthand is spelled out only when it can no longer say everything. */
function changed(
  field: Field | undefined,
  existing: Data | undefined,
  path: KeyPath,
  value: Data,
): Data {
  const [key, ...rest] = path;
  if (key === undefined || !field) return withDataAt(existing, path, value);
  const child = childField(field, key, vocabulary);
  if (
    field.type === 'record' &&
    key === field.shorthand &&
    !isMap(existing) &&
    (rest.length > 0 || !isMap(value))
  ) {
    return changed(child, existing, rest, value);
  }
  const base =
    field.type === 'record' && fieldOfValue(field, existing) !== field
      ? { [field.shorthand!]: existing! }
      : existing;
  return withDataAt(base, [key], changed(child, dataAt(base, [key]), rest, value));
}

export interface Write {
  path: KeyPath;
  value: Data;
}

/**
 * The smallest write to `written` that puts `value` at `path`. A list replaces what it inherits,
 * so one that is not written yet starts as a copy of `inherited(its path)`.
 */
export function planWrite(
  root: Field,
  written: Data,
  { path, value }: Write,
  inherited: (path: KeyPath) => Data | undefined,
): Write {
  const fields = fieldsAlong(root, path);
  const holds = (length: number): boolean => {
    const there = dataAt(written, path.slice(0, length));
    return fields[length]?.type === 'list' ? Array.isArray(there) : isMap(there);
  };
  let length = 1;
  while (length < path.length && holds(length)) length++;
  const listAt = fields.findIndex((field, index) => field?.type === 'list' && index >= length);
  const at = path.slice(0, length);
  let existing = dataAt(written, at);
  if (
    listAt >= 0 &&
    listAt < path.length &&
    !path.slice(0, listAt).some((key) => typeof key === 'number')
  ) {
    const list = inherited(path.slice(0, listAt));
    existing = withDataAt(existing, path.slice(length, listAt), Array.isArray(list) ? list : []);
  }
  return { path: at, value: changed(fields[length], existing, path.slice(length), value) };
}

/**
 * The value that a form shows, and the index of the layer that it is written in: the thing's own
 * text first, then what it inherits. With no layer, it is a default, or `resolved`.
 */
export function lookUp(
  root: Field,
  layers: readonly (Data | undefined)[],
  path: KeyPath,
  resolved?: Data,
): { value: Data | undefined; layer?: number } {
  const fields = fieldsAlong(root, path);
  // Nothing inside a list is inherited apart from the list itself.
  const listAt = fields.findIndex((field) => field?.type === 'list');
  const whole = listAt < 0 ? path : path.slice(0, listAt);
  const layer = layers.findIndex(
    (written) => writtenAt(root, written, whole, vocabulary) !== undefined,
  );
  const list = fields[listAt];
  const field = fields.at(-1);
  const written = writtenAt(root, layers[layer], path, vocabulary);
  if (written !== undefined) return { value: written, layer };
  const fallback =
    layer < 0 && list?.type === 'list'
      ? writtenAt(list, [...(list.default ?? [])], path.slice(listAt), vocabulary)
      : undefined;
  const own = field && 'default' in field ? (field.default as Data) : undefined;
  return { value: fallback ?? (listAt < 0 ? resolved : undefined) ?? own };
}
