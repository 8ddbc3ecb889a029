import { floorTile, TILE_SIZE, wallTile } from '../../render/dungeon-tiles';
import { createMap, type Point, type TiledMap } from '../../tiled';
import { addLayer, editCells } from '../../tiled/edit/layers';
import { rectangle } from '../../tiled/edit/shapes';
import { paint } from '../../tiled/edit/stamp';
import { dropObjects, gameObject } from './game-objects';

export const MAP_SIZES = { min: 4, max: 1024 };

/** From the bottom up. The built-in tiles name these, so that each is painted on the right one. */
const LAYERS = ['Floor', 'Cover', 'Walls', 'Props'];
const FIRST_GID = 1;

/** A walled room with a start and stairs. `tileset` is the built-in one's path from the map. */
export function newMap(width: number, height: number, tileset: string): TiledMap {
  const area = { x: 0, y: 0, width, height };
  const isWall = (x: number, y: number): boolean =>
    x <= 0 || y <= 0 || x >= width - 1 || y >= height - 1;
  const fill = (
    map: TiledMap,
    layer: string,
    points: Point[],
    tileAt: (x: number, y: number) => number,
  ) =>
    editCells(map, LAYERS.indexOf(layer) + 1, (cells) =>
      paint(cells, points, ({ x, y }) => FIRST_GID + tileAt(x, y)),
    );

  const tilesets = [{ firstGid: FIRST_GID, source: tileset }];
  let map = createMap({ width, height, tileWidth: TILE_SIZE, tileHeight: TILE_SIZE, tilesets });
  for (const name of LAYERS) map = addLayer(map, 'tiles', name);
  map = fill(map, 'Floor', rectangle(area), floorTile);
  map = fill(map, 'Walls', rectangle(area, false), (x, y) =>
    wallTile((dx, dy) => isWall(x + dx, y + dy)),
  );
  const [inset, y] = [width > 6 ? 2 : 1, height >> 1];
  return dropObjects(map, [
    gameObject(map, { class: 'start' }, { x: inset, y }),
    gameObject(map, { class: 'stairs' }, { x: width - 1 - inset, y }),
  ]);
}
