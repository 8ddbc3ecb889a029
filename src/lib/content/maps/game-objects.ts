// The objects of a map that mean something in a game.
import type { Data, DataMap } from '../../model/data';
import { objectFields } from '../../model/definitions/objects';
import type { RecordField } from '../../model/fields';
import type { ObjectClass } from '../../model/level-map';
import {
  effectiveObjects,
  type EffectiveObject,
  type Point,
  type Property,
  type ResolvedMap,
} from '../../tiled';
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
  Object.hasOwn(objectFields, name);

function dataOf(property: Property): Data {
  if (property.type === 'list') return property.value.map(dataOf);
  if (property.type === 'class') return {};
  return typeof property.value === 'string' ? property.value.trim() : property.value;
}

function writtenOn({ properties }: EffectiveObject, { fields }: RecordField): DataMap {
  const written: DataMap = {};
  for (const [key, field] of Object.entries(fields)) {
    const property = properties.get(key);
    const value = property && dataOf(property);
    // Tiled has no way to leave a class's member unset but to leave it empty.
    if (value === undefined || value === '') continue;
    const isJoined = field.type === 'list' && typeof value !== 'object';
    written[key] = isJoined
      ? String(value)
          .split(',')
          .map((entry) => entry.trim())
          .filter(Boolean)
      : value;
  }
  return written;
}

/** In the map's order, hidden ones included. */
export function gameObjects(resolved: ResolvedMap): GameObject[] {
  return effectiveObjects(resolved).flatMap((source) => {
    if (!isObjectClass(source.class)) return [];
    const written = writtenOn(source, objectFields[source.class]);
    return { class: source.class, cell: cellOfObject(resolved.map, source), written, source };
  });
}
