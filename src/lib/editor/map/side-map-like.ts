import { allLayers, Cells, findTile, moveMap, type ResolvedMap, type TiledMap } from '../../tiled';
import { editCells, mapLayers } from '../../tiled/edit/layers';
import { rectangle } from '../../tiled/edit/shapes';
import { paint } from '../../tiled/edit/stamp';
import { groundRowOf, withStartAndStairs } from './new-map';
import { terrainsOf } from './terrains';

/** The solid terrain that a map is built of, and the layer that has it. */
function groundOf({ map, tilesets }: ResolvedMap) {
  const solid = terrainsOf(tilesets).filter(
    ({ gid }) => findTile(tilesets, gid)?.tile?.class === 'wall',
  );
  for (const layer of allLayers(map.layers)) {
    const gids = layer.kind === 'tiles' ? [...layer.cells.distinct()] : [];
    const terrain = solid.find(({ brush }) => gids.some((gid) => brush.showsIn(gid)));
    if (terrain) return { layer, brush: terrain.brush };
  }
  return undefined;
}

/**
 * Flat ground with a start and stairs, in another map's tiles, layers and backgrounds. Nothing if
 * that map's ground is not a terrain.
 */
export function sideMapLike(
  model: ResolvedMap,
  path: string,
  width: number,
  height: number,
): TiledMap | undefined {
  const ground = groundOf(model);
  if (!ground) return undefined;
  const drop = (height - model.map.height) * model.map.tileHeight;
  const bare = mapLayers(moveMap(model.map, model.path, path), (layer) => {
    if (layer.kind === 'tiles') return { ...layer, cells: Cells.EMPTY };
    if (layer.kind === 'objects') return { ...layer, objects: [] };
    // Hills keep to the ground; a sky stays at the top.
    const standsLow = layer.kind === 'image' && layer.offsetY > 0;
    return standsLow ? { ...layer, offsetY: layer.offsetY + drop } : layer;
  });
  const top = groundRowOf(height);
  const around = (margin: number) =>
    rectangle({ x: -margin, y: top, width: width + 2 * margin, height: height - top + margin });
  // Painted past the map's sides, so that it has no rim there.
  const land = ground.brush.paint(Cells.EMPTY, { points: around(1), luck: () => 0 });
  const map = editCells({ ...bare, width, height, infinite: false }, ground.layer.id, (cells) =>
    paint(cells, around(0), ({ x, y }) => land.get(x, y)),
  );
  return withStartAndStairs(map, top - 1);
}
