// Edits of a map's objects, which are named by id.
import { placeLayers } from '../layers';
import type { Point, Properties, Property, TiledMap, TiledObject } from '../model';
import { changeEach } from '../rewrite';
import { mapLayers } from './layers';

/** Replaces each of the objects with what `change` gives for it. */
export function changeObjects(
  map: TiledMap,
  ids: readonly number[],
  change: (object: TiledObject) => TiledObject | TiledObject[],
): TiledMap {
  const chosen = new Set(ids);
  return mapLayers(map, (layer) => {
    if (layer.kind !== 'objects') return layer;
    const objects = layer.objects.flatMap((one) => (chosen.has(one.id) ? change(one) : one));
    const isSame =
      objects.length === layer.objects.length &&
      objects.every((one, i) => one === layer.objects[i]);
    return isSame ? layer : { ...layer, objects };
  });
}

/** The ids of the objects that `after` has gained since `before`. */
export const addedIds = (before: TiledMap, after: TiledMap): number[] =>
  Array.from(
    { length: after.nextObjectId - before.nextObjectId },
    (_, i) => before.nextObjectId + i,
  );

/** Gives objects new ids. Those that point at each other go on doing so. */
function renumbered(objects: readonly TiledObject[], firstId: number): TiledObject[] {
  const ids = new Map(objects.map(({ id }, i) => [id, firstId + i]));
  const follow = (property: Property): Property => {
    if (property.type === 'class')
      return { ...property, value: changeEach(property.value, follow) };
    if (property.type === 'list') return { ...property, value: property.value.map(follow) };
    if (property.type !== 'object') return property;
    return { ...property, value: ids.get(property.value) ?? property.value };
  };
  return objects.map((object, i) => ({
    ...object,
    id: firstId + i,
    properties: changeEach(object.properties, follow),
  }));
}

/** Adds each object to its own layer. */
export function addToLayers(
  map: TiledMap,
  entries: readonly { layerId: number; object: TiledObject }[],
): TiledMap {
  const objects = renumbered(
    entries.map(({ object }) => object),
    map.nextObjectId,
  );
  return mapLayers({ ...map, nextObjectId: map.nextObjectId + objects.length }, (layer) => {
    const added = objects.filter((_, i) => entries[i]?.layerId === layer.id);
    return layer.kind === 'objects' && added.length > 0
      ? { ...layer, objects: [...layer.objects, ...added] }
      : layer;
  });
}

export const removeObjects = (map: TiledMap, ids: readonly number[]): TiledMap =>
  changeObjects(map, ids, () => []);

export const shifted = (object: TiledObject, by: Point): TiledObject => ({
  ...object,
  x: object.x + by.x,
  y: object.y + by.y,
});

/** `by` is in pixels. */
export const moveObjects = (map: TiledMap, ids: readonly number[], by: Point): TiledMap =>
  by.x === 0 && by.y === 0 ? map : changeObjects(map, ids, (object) => shifted(object, by));

/** Puts objects last or first in their layers. */
export const restackObjects = (
  map: TiledMap,
  ids: readonly number[],
  to: 'front' | 'back',
): TiledMap =>
  mapLayers(map, (layer) => {
    if (layer.kind !== 'objects') return layer;
    const rank = ({ id }: TiledObject): number => Number(ids.includes(id) === (to === 'front'));
    const objects = layer.objects.toSorted((a, b) => rank(a) - rank(b));
    return objects.every((one, i) => one === layer.objects[i]) ? layer : { ...layer, objects };
  });

/** They keep their ids, and their places on the map whatever the layers' offsets. */
export function moveToLayer(map: TiledMap, ids: readonly number[], layerId: number): TiledMap {
  const layers = placeLayers(map.layers);
  const target = layers.find(({ layer }) => layer.id === layerId && layer.kind === 'objects');
  if (!target) return map;
  const moved = layers.flatMap(({ layer, offsetX, offsetY }) =>
    (layer.kind === 'objects' ? layer.objects : [])
      .filter(({ id }) => ids.includes(id))
      .map((one) => shifted(one, { x: offsetX - target.offsetX, y: offsetY - target.offsetY })),
  );
  return mapLayers(removeObjects(map, ids), (layer) =>
    layer.id === layerId && layer.kind === 'objects'
      ? { ...layer, objects: [...layer.objects, ...moved] }
      : layer,
  );
}

/** Sets a property, or with no value removes it. */
export function withProperty(properties: Properties, name: string, value?: Property): Properties {
  const changed = new Map(properties);
  if (value) changed.set(name, value);
  else changed.delete(name);
  return changed;
}
