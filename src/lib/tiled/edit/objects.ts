// Edits of a map's objects, which are named by id.
import type { Point, Properties, Property, TiledMap, TiledObject } from '../model';
import { allLayers } from '../layers';
import { mapLayers } from './layers';

/** Replaces each of the objects with what `change` gives for it. */
export function changeObjects(
  map: TiledMap,
  ids: readonly number[],
  change: (object: TiledObject) => TiledObject | TiledObject[],
): TiledMap {
  const chosen = new Set(ids);
  return mapLayers(map, (layer) =>
    layer.kind === 'objects' && layer.objects.some(({ id }) => chosen.has(id))
      ? {
          ...layer,
          objects: layer.objects.flatMap((one) => (chosen.has(one.id) ? change(one) : one)),
        }
      : layer,
  );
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
  const follow = (property: Property): Property =>
    property.type === 'object'
      ? { ...property, value: ids.get(property.value) ?? property.value }
      : property;
  return objects.map((object, i) => ({
    ...object,
    id: firstId + i,
    properties: new Map([...object.properties].map(([name, value]) => [name, follow(value)])),
  }));
}

export function addObjects(
  map: TiledMap,
  layerId: number,
  objects: readonly TiledObject[],
): TiledMap {
  const added = renumbered(objects, map.nextObjectId);
  return mapLayers({ ...map, nextObjectId: map.nextObjectId + added.length }, (layer) =>
    layer.id === layerId && layer.kind === 'objects'
      ? { ...layer, objects: [...layer.objects, ...added] }
      : layer,
  );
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

export function duplicateObjects(map: TiledMap, ids: readonly number[], by: Point): TiledMap {
  return allLayers(map.layers).reduce((result, layer) => {
    const chosen =
      layer.kind === 'objects' ? layer.objects.filter(({ id }) => ids.includes(id)) : [];
    const copies = chosen.map((object) => shifted(object, by));
    return copies.length > 0 ? addObjects(result, layer.id, copies) : result;
  }, map);
}

/** Sets a property, or with no value removes it. */
export function withProperty(properties: Properties, name: string, value?: Property): Properties {
  const changed = new Map(properties);
  if (value) changed.set(name, value);
  else changed.delete(name);
  return changed;
}
