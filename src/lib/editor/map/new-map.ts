import { statedColumns } from '../../content/maps/sheet-sizes';
import { floorTile, SHEET_COLUMNS, TILE_SIZE, TILES, wallTile } from '../../render/dungeon-tiles';
import {
  createMap,
  type Point,
  type ResolvedTileset,
  type TiledMap,
  type Tileset,
} from '../../tiled';
import { addLayer, editCells } from '../../tiled/edit/layers';
import { rectangle } from '../../tiled/edit/shapes';
import { paint } from '../../tiled/edit/stamp';
import { dropObjects, gameObject, placeableOf } from './game-objects';

export const MAP_SIZES = { min: 4, max: 1024 };

/** From the bottom up. The built-in tiles name these, so that each is painted on the right one. */
const LAYERS = ['Floor', 'Cover', 'Walls', 'Props'];
export const FIRST_GID = 1;

export const SKY = '#6f8fc4';

type CellSize = Pick<Tileset, 'tileWidth' | 'tileHeight'>;

/** The id of a built-in tile in a project's copy of the tileset, which may have been widened. */
export function builtInId(id: number, copy?: Tileset): number {
  const columns = (copy && statedColumns(copy)) || SHEET_COLUMNS;
  return Math.floor(id / SHEET_COLUMNS) * columns + (id % SHEET_COLUMNS);
}

export function emptyMap(
  width: number,
  height: number,
  tileset: string,
  layers: string[],
  { tileWidth, tileHeight }: CellSize = { tileWidth: TILE_SIZE, tileHeight: TILE_SIZE },
): TiledMap {
  const tilesets = [{ firstGid: FIRST_GID, source: tileset }];
  return layers.reduce(
    (map, name) => addLayer(map, 'tiles', name),
    createMap({ width, height, tileWidth, tileHeight, tilesets }),
  );
}

export const filled = (
  map: TiledMap,
  layer: string,
  points: Point[],
  tileAt: (x: number, y: number) => number,
): TiledMap =>
  editCells(map, map.layers.find(({ name }) => name === layer)!.id, (cells) =>
    paint(cells, points, ({ x, y }) => FIRST_GID + tileAt(x, y)),
  );

const walled = (
  map: TiledMap,
  isWall: (x: number, y: number) => boolean,
  copy?: Tileset,
): TiledMap =>
  filled(
    map,
    'Walls',
    rectangle({ x: 0, y: 0, width: map.width, height: map.height }).filter(({ x, y }) =>
      isWall(x, y),
    ),
    (x, y) =>
      builtInId(
        wallTile((dx, dy) => isWall(x + dx, y + dy)),
        copy,
      ),
  );

/** Each is drawn as the first tile of its class, if the tilesets have one. */
export function withStartAndStairs(
  map: TiledMap,
  y: number,
  tilesets: ResolvedTileset[] = [],
): TiledMap {
  const inset = map.width > 6 ? 2 : 1;
  const pieces = tilesets.flatMap(({ firstGid, tileset }) =>
    [...(tileset?.tiles.keys() ?? [])].map((id) => placeableOf({ map, tilesets }, firstGid + id)),
  );
  const put = (name: string, x: number) =>
    gameObject(map, pieces.find((one) => one?.class === name) ?? { class: name }, { x, y });
  return dropObjects(map, [put('start', inset), put('stairs', map.width - 1 - inset)]);
}

/** A walled room with a start and stairs. `tileset` is the built-in one's path from the map, and `copy` what the project has there. */
export function newMap(width: number, height: number, tileset: string, copy?: Tileset): TiledMap {
  const everywhere = rectangle({ x: 0, y: 0, width, height });
  const floored = filled(
    emptyMap(width, height, tileset, LAYERS, copy),
    'Floor',
    everywhere,
    floorTile,
  );
  const room = walled(
    floored,
    (x, y) => x <= 0 || y <= 0 || x >= width - 1 || y >= height - 1,
    copy,
  );
  return withStartAndStairs(room, height >> 1);
}

export const groundRowOf = (height: number): number => height - Math.min(3, height >> 2);

/** Ground with a start and stairs on it, and a platform, under a sky that backgrounds can show in. */
export function newSideMap(
  width: number,
  height: number,
  tileset: string,
  copy?: Tileset,
): TiledMap {
  const ground = groundRowOf(height);
  const empty = emptyMap(
    width,
    height,
    tileset,
    LAYERS.toSpliced(LAYERS.indexOf('Walls'), 0, 'Platforms'),
    copy,
  );
  const land = walled({ ...empty, backgroundColor: SKY }, (_, y) => y >= ground, copy);
  const platform = rectangle({ x: (width >> 1) - 1, y: ground - 2, width: 3, height: 1 });
  return withStartAndStairs(
    filled(land, 'Platforms', platform, () => builtInId(TILES.planks, copy)),
    ground - 1,
  );
}
