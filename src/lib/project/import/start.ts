// A start for a map that has none.
import type { ProjectMap } from '../../content/maps/conventions';
import { cellOfObject } from '../../content/maps/geometry';
import type { MapUnit } from '../../content/maps/map-unit';
import { solidShapes, type SolidCells } from '../../content/maps/solid';
import { adjacent, distance, type Point } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import { cellsUnder } from '../../model/level-map';
import { effectiveObjects, NO_PROPERTIES, type TiledMap } from '../../tiled';
import { addLayer } from '../../tiled/edit/layers';
import { addToLayers } from '../../tiled/edit/objects';

/** In cells. */
const LEAST_CAVE = 50;

/** The runs of cells that straight steps join, the largest first. */
function openAreasOf(grid: Grid): Point[][] {
  const seen = grid.blocked.slice();
  const areas: Point[][] = [];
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
    areas.push(cells);
  }
  return areas.sort((a, b) => b.length - a.length);
}

/**
 * Many caves are walled with a thin line, which leaves the rock round them open. It shows by
 * reaching the map's border and holding no object, while a fair-sized area within does hold one.
 */
function largestInside(resolved: ProjectMap, { grid, area }: SolidCells): Point[] {
  const [largest = [], ...others] = openAreasOf(grid);
  const walls = new Set(solidShapes(resolved).map(({ object }) => object));
  const things = new Set(
    effectiveObjects(resolved)
      // A tile with no class or name is only strewn about, and on the rock as well.
      .filter((one) => !walls.has(one.object) && (!one.tile || one.class || one.name))
      .map((one) => cellOfObject(resolved.map, one))
      .map(({ x, y }) => grid.cellAt({ x: x - area.x, y: y - area.y })),
  );
  const isInner = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
  // Some games keep their scripts along the border.
  const isUsed = (cells: Point[]): boolean =>
    cells.some((at) => isInner(at) && things.has(grid.cellAt(at)));
  const isRock = !largest.every(isInner) && !isUsed(largest);
  return (isRock && others.find((one) => one.length >= LEAST_CAVE && isUsed(one))) || largest;
}

/** The free cell nearest to the middle of the largest open area, in the map's own cells. */
export function startCellOf(
  resolved: ProjectMap,
  { level, solid }: NonNullable<MapUnit['play']>,
): Point | undefined {
  const { grid, area } = solid;
  const largest = largestInside(resolved, solid);
  const taken = new Set([
    ...level.objects.flatMap(cellsUnder).map((at) => grid.cellAt(at)),
    ...Object.values(level.terrain ?? {}).flat(),
  ]);
  const mean = (axis: keyof Point): number =>
    largest.reduce((sum, at) => sum + at[axis], 0) / largest.length;
  const middle = { x: mean('x'), y: mean('y') };
  const costOf = (at: Point): number =>
    distance(at, middle) + (taken.has(grid.cellAt(at)) ? grid.blocked.length : 0);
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
