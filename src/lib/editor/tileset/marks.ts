import { isPlatformTile } from '../../content/maps/platforms';
import { isSolidTile, type On } from '../../content/maps/solid';
import { terrainIn } from '../../content/maps/terrain';
import { withPlatformTiles, withSolidTiles, withTerrainTiles } from '../../project/tile-marks';
import type { Tile, Tileset } from '../../tiled';

/** Something that tiles can be painted to be, or not to be. */
export interface Mark {
  on: string;
  off: string;
  isOn(tile: Tile | undefined): boolean;
  paint(tileset: Tileset, ids: number[], isOn: boolean): Tileset;
}

export const SOLID = 'solid';

export const solidMark = (on: On): Mark => ({
  on: SOLID,
  off: 'open',
  isOn: (tile) => isSolidTile(tile, on),
  paint: (tileset, ids, isOn) => withSolidTiles(tileset, ids, isOn, on),
});

export const PLATFORM_MARK: Mark = {
  on: 'one-way platforms',
  off: 'open',
  isOn: isPlatformTile,
  paint: withPlatformTiles,
};

export function terrainMark(id: string): Mark {
  const isOn = (tile: Tile | undefined): boolean => terrainIn(tile?.properties) === id;
  return {
    on: id,
    off: `not ${id}`,
    isOn,
    paint: (tileset, ids, turnsOn) =>
      turnsOn
        ? withTerrainTiles(tileset, ids, id)
        : withTerrainTiles(
            tileset,
            ids.filter((one) => isOn(tileset.tiles.get(one))),
            undefined,
          ),
  };
}
