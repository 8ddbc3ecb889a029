// A new map in one of the project's own tilesets.
import { isSolidTile } from '../../content/maps/solid';
import {
  Cells,
  findTile,
  type Point,
  type ResolvedTileset,
  type TiledMap,
  type Tileset,
} from '../../tiled';
import { rectangle } from '../../tiled/edit/shapes';
import { emptyMap, filled, FIRST_GID, groundRowOf, SKY, withStartAndStairs } from './new-map';
import { terrainsOf } from './terrains';

const alone = (tileset: Tileset): ResolvedTileset[] => [
  { firstGid: FIRST_GID, path: '', reference: { firstGid: FIRST_GID, tileset }, tileset },
];

/** For each cell of a wall, a tile of the tileset's solid terrain, or else its first solid tile. */
function wallTiles(
  tileset: Tileset,
  points: Point[],
): ((x: number, y: number) => number) | undefined {
  const tilesets = alone(tileset);
  const terrain = terrainsOf(tilesets).find(
    ({ gid, brush }) => brush.paints !== 'corners' && isSolidTile(findTile(tilesets, gid)?.tile),
  );
  const plain = [...tileset.tiles.values()].find((tile) => isSolidTile(tile));
  const cells = terrain?.brush.paint(Cells.EMPTY, { points, luck: () => 0 });
  return plain && ((x, y) => (cells?.get(x, y) || FIRST_GID + plain.id) - FIRST_GID);
}

/**
 * A room, or a side view's ground, with cells as large as the tiles. If no tile is marked as solid,
 * the map's edge is its only wall. `source` is the tileset's path from the map.
 */
export function ownMap(
  { width, height, isSideView }: { width: number; height: number; isSideView: boolean },
  source: string,
  tileset: Tileset,
): TiledMap {
  const cells = rectangle({ x: 0, y: 0, width, height });
  const walls = cells.filter(({ x, y }) =>
    isSideView ? y >= groundRowOf(height) : x % (width - 1) === 0 || y % (height - 1) === 0,
  );
  const wallAt = wallTiles(tileset, walls);
  const empty = emptyMap(width, height, source, ['Floor', 'Walls'], tileset);
  const map = wallAt ? filled(empty, 'Walls', walls, wallAt) : empty;
  if (isSideView)
    return withStartAndStairs(
      { ...map, backgroundColor: SKY },
      (wallAt ? groundRowOf(height) : height) - 1,
      alone(tileset),
    );
  let floor = 0;
  while (isSolidTile(tileset.tiles.get(floor))) floor++;
  return withStartAndStairs(
    filled(map, 'Floor', cells, () => floor),
    height >> 1,
    alone(tileset),
  );
}
