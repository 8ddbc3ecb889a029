// The objects of a map that mean something in a game.
import { FORMAT } from '../../engine';
import type { Data, DataMap } from '../../model/data';
import type { Field, RecordField } from '../../model/fields';
import { classIn } from '../../model/format';
import type { ObjectClass } from '../../model/level-map';
import {
  effectiveObjects,
  type EffectiveObject,
  type Point,
  type Property,
  type ResolvedMap,
} from '../../tiled';
import { readValue } from '../yaml/value';
import { cellOfObject } from './geometry';

export interface GameObject {
  readonly class: ObjectClass;
  /** In the map's own cells, which on an infinite map may be negative. */
  readonly cell: Point;
  /** The properties that its class knows, as written and not yet checked. */
  readonly written: DataMap;
  readonly source: EffectiveObject;
}

export const isObjectClass = (name: string): name is ObjectClass =>
  Object.hasOwn(FORMAT.objects, name);

function dataOf(property: Property): Data {
  if (property.type === 'list') return property.value.map(dataOf);
  if (property.type === 'class')
    return Object.fromEntries([...property.value].map(([key, member]) => [key, dataOf(member)]));
  return typeof property.value === 'string' ? property.value.trim() : property.value;
}

const isIdList = (field: Field): boolean => field.type === 'list' && field.of.type === 'ref';

/** Whether a property's text is read as YAML. */
export const isWrittenAsYaml = (field: Field): boolean =>
  field.type === 'record' || (field.type === 'list' && !isIdList(field));

/** Text that is not valid YAML stays text, which the field then refuses. */
export function fromText(field: Field, text: string): Data {
  if (isIdList(field))
    return text
      .split(',')
      .map((entry) => entry.trim())
      .filter(Boolean);
  const read = isWrittenAsYaml(field) ? readValue(text) : undefined;
  if (!read || !('value' in read)) return text;
  // `flag: met-q` reads better in a one-line box than `[{ flag: met-q }]`.
  return field.type === 'list' && !Array.isArray(read.value) ? [read.value] : read.value;
}

function writtenOn({ properties }: EffectiveObject, { fields }: RecordField): DataMap {
  const written: DataMap = {};
  for (const [key, field] of Object.entries(fields)) {
    const property = properties.get(key);
    const value = property && dataOf(property);
    // Tiled has no way to leave a class's member unset but to leave it empty.
    if (value === undefined || value === '') continue;
    const isNested = field.type === 'list' || field.type === 'record';
    written[key] = isNested && typeof value !== 'object' ? fromText(field, String(value)) : value;
  }
  return written;
}

/** In the map's order, hidden ones included. */
export function gameObjects(resolved: ResolvedMap): GameObject[] {
  return effectiveObjects(resolved).flatMap((source) => {
    if (!isObjectClass(source.class)) return [];
    const written = writtenOn(source, classIn(FORMAT, source.class));
    return { class: source.class, cell: cellOfObject(resolved.map, source), written, source };
  });
}
