import { scatter } from '../../model/hash';
import { BUILT_IN_TILESETS, OUTDOORS } from '../../render/built-in-tilesets';
import { floorTile } from '../../render/dungeon-tiles';
import { readTileset, type Point, type TiledMap } from '../../tiled';
import { editCells } from '../../tiled/edit/layers';
import { rectangle } from '../../tiled/edit/shapes';
import { TerrainBrush } from '../../tiled/edit/terrain';
import { emptyMap, filled, FIRST_GID, withStartAndStairs } from './new-map';

/** A clearing in a forest, with a start and stairs. `source` is the tileset's path from the map. */
export function outdoorMap(
  width: number,
  height: number,
  source: string,
  tileset = readTileset(BUILT_IN_TILESETS.get(OUTDOORS)!.xml),
): TiledMap {
  const bounds = { x: 0, y: 0, width, height };
  const empty = emptyMap(width, height, source, ['Floor', 'Cover', 'Props'], tileset);
  // The grass lies on its sheet as the dungeon's flagstones do.
  const meadow = filled(empty, 'Floor', rectangle(bounds), floorTile);
  const [forest] = tileset.wangSets;
  const luck = ({ x, y }: Point): number => scatter(x, y, 1);
  const points = rectangle(bounds).filter(
    ({ x, y }) => x % (width - 1) === 0 || y % (height - 1) === 0,
  );
  const wooded = editCells(meadow, meadow.layers.at(-1)!.id, (cells) =>
    forest
      ? new TerrainBrush(tileset, FIRST_GID, forest, 1).paint(cells, { points, bounds, luck })
      : cells,
  );
  return withStartAndStairs(wooded, height >> 1);
}
