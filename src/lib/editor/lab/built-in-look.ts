import type { TileLayer } from '../../generate/dress/layers';
import type { LevelMap } from '../../model/level-map';
import { dressCell, saltOf, solidIn } from '../../render/dressing';
import { FLOOR_COUNT, TILES } from '../../render/dungeon-tiles';
import type { Tileset } from '../../tiled';
import { builtInId } from '../map/new-map';

const MOSS_COUNT = 16;

function layerOf(tile: number): string {
  if (tile < TILES.floor + FLOOR_COUNT) return 'Floor';
  if (tile >= TILES.moss && tile < TILES.moss + MOSS_COUNT) return 'Cover';
  return tile >= TILES.wall && tile <= TILES.pillar ? 'Walls' : 'Props';
}

/** The tiles that the player draws for a floor with no art, on the layers of a new map. */
export function builtInLayers(floor: LevelMap, copy: Tileset | undefined): TileLayer[] {
  const { width, height, terrain = {} } = floor;
  const isSolid = solidIn(floor);
  const salt = saltOf(floor);
  const covered = new Set(Object.values(terrain).flat());
  const layers = ['Floor', 'Cover', 'Walls', 'Props'].map((name) => ({
    name,
    gids: new Uint32Array(width * height),
  }));
  for (let cell = 0; cell < width * height; cell++) {
    const tiles = dressCell(isSolid, cell % width, Math.floor(cell / width), salt);
    // A pool is drawn over whatever grows or lies there.
    for (const tile of covered.has(cell) ? tiles.slice(0, 1) : tiles) {
      const layer = layers.find(({ name }) => name === layerOf(tile));
      if (layer) layer.gids[cell] = builtInId(tile, copy) + 1;
    }
  }
  return layers;
}
