// How objects name one another: by a property of the type `object`, or by name.
import { cellOfObject } from '../../content/maps/geometry';
import { mayShareName } from '../../content/maps/shared-names';
import type { EffectiveObject, Properties, Property, TiledMap } from '../../tiled';
import { textProperty } from './game-objects';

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
  return mayShareName([one, ...others]) ? [] : others;
}
