// A floor as a Tiled map that plays as it is, with no other file beside it.
import { mapValues } from '../../model/data';
import { ownProperties, SOLID, type LevelMap, type MapObject } from '../../model/level-map';
import {
  Cells,
  createMap,
  createObjectLayer,
  createProperties,
  createTile,
  createTileLayer,
  createTileset,
} from '../../tiled';
import type { TiledMap, TiledObject } from '../../tiled';

const CELL = 16;
const [FLOOR_GID, WALL_GID] = [1, 2];

function tiledObject(object: MapObject): TiledObject {
  const { id, class: name, x, y, name: label } = object;
  const properties = createProperties(mapValues(ownProperties(object), String));
  return {
    id,
    class: name,
    name: label,
    x: x * CELL,
    y: y * CELL,
    width: CELL,
    height: CELL,
    properties,
  };
}

export function levelToTiled({ width, height, rows, objects }: LevelMap): TiledMap {
  const gids = Uint32Array.from(rows.join(''), (mark) => (mark === SOLID ? WALL_GID : FLOOR_GID));
  const tiles = ['floor', 'wall'].map((name, id) => [id, createTile({ id, class: name })] as const);
  const size = { tileWidth: CELL, tileHeight: CELL };
  const tileset = createTileset({
    name: 'plain',
    ...size,
    tileCount: 2,
    columns: 0,
    tiles: new Map(tiles),
  });
  const cells = Cells.from({ x: 0, y: 0, width, height }, gids);
  return createMap({
    width,
    height,
    ...size,
    tilesets: [{ firstGid: FLOOR_GID, tileset }],
    layers: [
      createTileLayer({ id: 1, name: 'Ground', width, height, cells }),
      createObjectLayer({
        id: 2,
        name: 'Objects',
        objects: objects.map(tiledObject),
      }),
    ],
    nextLayerId: 3,
    nextObjectId: objects.reduce((most, { id }) => Math.max(most, id), 0) + 1,
  });
}
