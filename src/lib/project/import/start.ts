// A start for a map that has none.
import type { MapUnit } from '../../content/maps/map-unit';
import { adjacent, distance, type Point } from '../../grid/directions';
import { cellsUnder } from '../../model/level-map';
import { NO_PROPERTIES, type TiledMap } from '../../tiled';
import { addLayer } from '../../tiled/edit/layers';
import { addToLayers } from '../../tiled/edit/objects';

/** The free cell nearest to the middle of the largest open area, in the map's own cells. */
export function startCellOf({ level, solid }: NonNullable<MapUnit['play']>): Point | undefined {
  const { grid, area } = solid;
  const seen = grid.blocked.slice();
  let largest: Point[] = [];
  for (let first = -1; (first = seen.indexOf(0, first + 1)) >= 0;) {
    const cells = [grid.pointOf(first)];
    seen[first] = 1;
    for (const from of cells)
      for (const direction of [0, 2, 4, 6]) {
        const to = adjacent(from, direction);
        if (!grid.contains(to.x, to.y) || seen[grid.cellAt(to)]) continue;
        seen[grid.cellAt(to)] = 1;
        cells.push(to);
      }
    if (cells.length > largest.length) largest = cells;
  }
  const taken = new Set([
    ...level.objects.flatMap(cellsUnder).map((at) => grid.cellAt(at)),
    ...Object.values(level.terrain ?? {}).flat(),
  ]);
  const mean = (axis: keyof Point): number =>
    largest.reduce((sum, at) => sum + at[axis], 0) / largest.length;
  const middle = { x: mean('x'), y: mean('y') };
  const costOf = (at: Point): number =>
    distance(at, middle) + (taken.has(grid.cellAt(at)) ? seen.length : 0);
  const best =
    largest.length > 0 ? largest.reduce((a, b) => (costOf(b) < costOf(a) ? b : a)) : undefined;
  return best && { x: best.x + area.x, y: best.y + area.y };
}

/** On a layer of its own, so that the rest of the map stays as it was. */
export function withStart(map: TiledMap, cell: Point): TiledMap {
  const { tileWidth: width, tileHeight: height, nextLayerId: layerId } = map;
  const place = { x: cell.x * width, y: cell.y * height, width, height };
  const object = { id: 0, class: 'start', ...place, properties: NO_PROPERTIES };
  return addToLayers(addLayer(map, 'objects', 'Start'), [{ layerId, object }]);
}
