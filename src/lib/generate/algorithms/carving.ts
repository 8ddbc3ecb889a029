// Rooms and corridors, as several algorithms dig them.
import type { Point } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import { toMillionths } from '../../model/decimal';
import type { Random } from '../../model/random';

export interface Room extends Point {
  width: number;
  height: number;
}

export const center = (room: Room): Point => ({
  x: room.x + (room.width >> 1),
  y: room.y + (room.height >> 1),
});

export function carve(grid: Grid, { x, y, width, height }: Room): void {
  for (let row = y; row < y + height; row++) {
    grid.blocked.fill(0, row * grid.width + x, row * grid.width + x + width);
  }
}

function carveCorridor(grid: Grid, from: Point, to: Point, random: Random): void {
  const corner = random.between(0, 1) ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
  for (const end of [from, to]) {
    carve(grid, {
      x: Math.min(end.x, corner.x),
      y: Math.min(end.y, corner.y),
      width: Math.abs(end.x - corner.x) + 1,
      height: Math.abs(end.y - corner.y) + 1,
    });
  }
}

/** The two centers before `index` that lie nearest to it, given centers sorted left to right. */
function nearestEarlier(centers: Point[], index: number): Point[] {
  const { x, y } = centers[index]!;
  const gap = (other: Point | undefined): number =>
    other ? x - other.x + Math.abs(y - other.y) : Infinity;
  let [first, second]: (Point | undefined)[] = [];
  for (let i = index - 1; i >= 0 && x - centers[i]!.x < gap(second); i--) {
    const other = centers[i]!;
    if (gap(other) < gap(first)) [first, second] = [other, first];
    else if (gap(other) < gap(second)) second = other;
  }
  return [first, second].filter((point) => point !== undefined);
}

/** Joins each place to its nearest neighbor on the left, and by the odds of `loops` to the next nearest. */
export function joinUp(grid: Grid, places: Point[], loops: number, random: Random): void {
  const centers = places.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const millionths = toMillionths(loops);
  centers.forEach((from, index) => {
    const [nearest, next] = nearestEarlier(centers, index);
    if (nearest) carveCorridor(grid, from, nearest, random);
    if (next && random.happens(millionths)) carveCorridor(grid, from, next, random);
  });
}
