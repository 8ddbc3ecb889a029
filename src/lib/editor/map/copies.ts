// Copies of tiles and objects, and putting them on a map of any project.
import { isObjectClass } from '../../content/maps/game-objects';
import type { ProjectMap } from '../../content/maps/conventions';
import { isSolidLayer } from '../../content/maps/solid';
import { allLayers, effectiveObjects, relativePath, resolvePath, tilesetOf } from '../../tiled';
import type { EffectiveObject, Point, ResolvedTileset, TiledMap } from '../../tiled';
import { placeOnCells } from '../../tiled/edit/cell-size';
import { addToLayers, shifted } from '../../tiled/edit/objects';
import { adoptGids } from '../../tiled/edit/tilesets';
import { withFreshNames } from './fresh-names';
import { boundsOf, dropEach } from './game-objects';
import type { Luggage } from './luggage';

export interface CopiedObjects {
  objects: readonly EffectiveObject[];
  from: ProjectMap;
}

/** A map, and the ids of the levels that it is. */
export interface Target {
  resolved: ProjectMap;
  levels: readonly string[];
}

const renamed = (objects: readonly EffectiveObject[], { resolved, levels }: Target) =>
  withFreshNames(
    objects,
    effectiveObjects(resolved).map(({ name }) => name),
    levels,
  );

/** The tilesets as they will be in the other project. Only those that the gids use are taken along. */
export function packTilesets(
  luggage: Luggage,
  tilesets: readonly ResolvedTileset[],
  gids: Uint32Array,
): ResolvedTileset[] {
  const used = new Set([...new Set(gids)].map((gid) => tilesetOf(tilesets, gid)));
  return tilesets.map((one) => (used.has(one) ? luggage.tileset(one) : one));
}

/** Each on its own layer, one cell to the right. */
export function duplicateObjects(objects: readonly EffectiveObject[], target: Target): TiledMap {
  const { map } = target.resolved;
  const copies = renamed(objects, target);
  const entries = objects.map(({ layer, object }, i) => ({
    layerId: layer.layer.id,
    object: shifted(copies[i] ?? object, { x: map.tileWidth, y: 0 }),
  }));
  return objects.length > 0 ? addToLayers(map, entries) : map;
}

/** The first lands on `cell`. A shape that blocked the way goes on a layer where it still does. */
export function pasteObjects(
  { objects, from }: CopiedObjects,
  target: Target,
  { luggage, cell, layerId }: { luggage: Luggage; cell: Point; layerId?: number },
): TiledMap {
  const { resolved } = target;
  if (!objects[0]) return resolved.map;
  const first = boundsOf(from.map, objects[0]);
  const by = {
    x: (cell.x - Math.floor(first.x)) * resolved.map.tileWidth,
    y: (cell.y - Math.floor(first.y)) * resolved.map.tileHeight,
  };
  const theirGids = Uint32Array.from(objects, ({ object }) => object.gid ?? 0);
  const tilesets = packTilesets(luggage, from.tilesets, theirGids);
  const { map, gids } = adoptGids(resolved, tilesets, theirGids);
  const copies = renamed(objects, target);
  const drops = objects.map((original, i) => {
    const { layer, class: kind } = original;
    const { template } = original.object;
    const templatePath = template && luggage.file(resolvePath(from.path, template));
    const object = {
      ...shifted({ ...copies[i]!, ...placeOnCells(original, from.map, resolved.map) }, by),
      gid: gids[i] || undefined,
      template: templatePath && relativePath(resolved.path, templatePath),
    };
    const blocks = isSolidLayer(layer, from) && !isObjectClass(kind);
    const namesake = allLayers(map.layers).find(({ name }) => name === layer.layer.name);
    return { object, blocks, preferred: blocks ? (namesake?.id ?? layerId) : layerId };
  });
  return dropEach(map, drops, resolved);
}
