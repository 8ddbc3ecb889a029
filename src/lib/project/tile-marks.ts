import { isPlatformTile, PLATFORM } from '../content/maps/platforms';
import { isSolidTile, type On } from '../content/maps/solid';
import { TERRAIN_PROPERTY, terrainIn } from '../content/maps/terrain';
import {
  createObjectLayer,
  createTile,
  propertyOf,
  type Tile,
  type TiledObject,
  type Tileset,
} from '../tiled';
import { withProperty } from '../tiled/edit/objects';

const saysNothing = (tile: Tile): boolean =>
  !tile.class &&
  tile.properties.size + tile.animation.length === 0 &&
  tile.probability === 1 &&
  !(tile.image ?? tile.collision ?? tile.terrain);

function withTiles(tileset: Tileset, ids: number[], change: (tile: Tile) => Tile): Tileset {
  if (ids.length === 0) return tileset;
  const tiles = new Map(tileset.tiles);
  for (const id of ids) {
    const tile = change(tiles.get(id) ?? createTile({ id }));
    if (saysNothing(tile)) tiles.delete(id);
    else tiles.set(id, tile);
  }
  // The order of a collection's tiles is the designer's own.
  const isGrown = tiles.size > tileset.tiles.size;
  return { ...tileset, tiles: isGrown ? new Map([...tiles].sort(([a], [b]) => a - b)) : tiles };
}

/** Marks tiles with a property, or takes away that and the class that means the same. */
const marking =
  (property: string, sameClass: string, isMarked: (tile: Tile | undefined, on?: On) => boolean) =>
  (tileset: Tileset, ids: Iterable<number>, isOn: boolean, on?: On): Tileset => {
    const changing = [...ids].filter((id) => isMarked(tileset.tiles.get(id), on) !== isOn);
    return withTiles(tileset, changing, (tile) => {
      const set = (value?: boolean): Tile => ({
        ...tile,
        properties: withProperty(
          tile.properties,
          property,
          value === undefined ? value : propertyOf(value),
        ),
        class: tile.class === sameClass ? '' : tile.class,
      });
      // Another game's mark is left as it is, and overruled.
      return isMarked(set(), on) === isOn ? set() : set(isOn);
    });
  };

export const withSolidTiles = marking('solid', 'wall', isSolidTile);

export const withPlatformTiles = marking(PLATFORM, PLATFORM, isPlatformTile);

/** Gives tiles a terrain, or with none takes theirs away. */
export function withTerrainTiles(
  tileset: Tileset,
  ids: Iterable<number>,
  terrain: string | undefined,
): Tileset {
  const changing = [...ids].filter(
    (id) => terrainIn(tileset.tiles.get(id)?.properties) !== terrain,
  );
  const value = terrain === undefined ? undefined : propertyOf(terrain);
  return withTiles(tileset, changing, (tile) => ({
    ...tile,
    properties: withProperty(tile.properties, TERRAIN_PROPERTY, value),
  }));
}

/** Gives a tile these collision shapes in place of its own. */
export const withTileShapes = (
  tileset: Tileset,
  id: number,
  objects: readonly TiledObject[],
): Tileset =>
  withTiles(tileset, [id], (tile) => {
    const layer = tile.collision ?? createObjectLayer({ id: 2, name: '', drawOrder: 'index' });
    return { ...tile, collision: objects.length > 0 ? { ...layer, objects } : undefined };
  });
