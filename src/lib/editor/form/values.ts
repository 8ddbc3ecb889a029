// Reading and changing values as a designer wrote them, shorthands and all, by their full paths.
import { FORMAT } from '../../engine/format';
import { dataAt, isMap, withDataAt, type Data, type KeyPath } from '../../model/data';
import type { Field } from '../../model/fields';
import { childField } from '../../model/walk';

const { vocabulary } = FORMAT;

const isLone = (field: Field, value: Data | undefined): field is Field & { shorthand: string } =>
  field.type === 'record' &&
  field.shorthand !== undefined &&
  (value ?? null) !== null &&
  !isMap(value);

/** `drops.0.item` finds `crown` in `drops: [crown]`. */
export function writtenAt(
  field: Field,
  value: Data | undefined,
  [key, ...rest]: KeyPath,
): Data | undefined {
  if (key === undefined || value === undefined) return value;
  const child = childField(field, key, vocabulary) ?? { type: 'any', help: '' };
  if (isLone(field, value))
    return key === field.shorthand ? writtenAt(child, value, rest) : undefined;
  return writtenAt(child, dataAt(value, [key]), rest);
}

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
  if (field.type === 'record' && key === field.shorthand && !isMap(existing) && !isMap(value)) {
    return changed(child, existing, rest, value);
  }
  const base = isLone(field, existing) ? { [field.shorthand]: existing! } : existing;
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
