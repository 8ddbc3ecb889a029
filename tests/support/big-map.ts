import { newMap } from '../../src/lib/editor/map/new-map';
import { scatter } from '../../src/lib/model/hash';
import { TILES } from '../../src/lib/render/dungeon-tiles';
import { Cells, type TiledMap } from '../../src/lib/tiled';
import { editCells, removeLayer } from '../../src/lib/tiled/edit/layers';

/** A playable square map with three tile layers, each with a tile in every cell. */
export function bigMap(side: number): TiledMap {
  const area = { x: 0, y: 0, width: side, height: side };
  const scattered = (first: number, count: number) => () =>
    Cells.from(
      area,
      new Uint32Array(side * side).map((_, i) => 1 + first + scatter(i, 0, first) * count),
    );
  const [COVER, WALLS, PROPS] = [2, 3, 4];
  const room = removeLayer(newMap(side, side, '../tilesets/dungeon.tsx'), WALLS);
  return editCells(
    editCells(room, COVER, scattered(TILES.moss + 1, 15)),
    PROPS,
    scattered(TILES.litter, 8),
  );
}
