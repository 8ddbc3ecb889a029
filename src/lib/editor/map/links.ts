// How objects name one another: by a property of the type `object`, or by name.
import { cellOfObject } from '../../content/maps/geometry';
import type { EffectiveObject, Properties, Property, TiledMap } from '../../tiled';
import { textProperty } from './game-objects';

/** One lever opens all the doors of a name, so a second leaf of a gate keeps it. Areas work alike. */
export const SHARE_NAMES = ['door', 'area'];

function idsIn(property: Property): number[] {
  if (property.type === 'class') return linkedIds(property.value);
  if (property.type === 'list') return property.value.flatMap(idsIn);
  return property.type === 'object' && property.value !== 0 ? [property.value] : [];
}

/** The ids of the objects that these properties link to, however deep. */
export const linkedIds = (properties: Properties): number[] =>
  [...properties.values()].flatMap(idsIn);

/** Tells it from the map's other objects, in a list. */
export function describeObject(map: TiledMap, object: EffectiveObject): string {
  const { x, y } = cellOfObject(map, object);
  const name = object.name || textProperty(object, 'ref');
  return `${name ? `${name}: ` : ''}${object.class || 'object'} at ${x}, ${y}`;
}

/** Other objects of its name, unless all are of a class whose objects act together by name. */
export function namesakes(
  objects: readonly EffectiveObject[],
  one: EffectiveObject,
): EffectiveObject[] {
  const others = objects.filter(
    ({ name, object }) => name !== '' && name === one.name && object.id !== one.object.id,
  );
  const isGroup =
    SHARE_NAMES.includes(one.class) && others.every((other) => other.class === one.class);
  return isGroup ? [] : others;
}
