// Rooms and corridors, as several algorithms dig them.
import { isAt, type Point } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import { toMillionths } from '../../model/decimal';
import type { Random } from '../../model/random';
import type { Layout } from './layout';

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
    const first = row * grid.width + x;
    for (let cell = first; cell < first + width; cell++) grid.blocked[cell] = 0;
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

/** A stretch shorter than this has no room for another bend. */
const SHORTEST_BENT = 8;

/** By the odds of `bending`, goes by way of a point in between, and so on for each half. */
function carveWinding(grid: Grid, from: Point, to: Point, bending: number, random: Random): void {
  const length = Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
  if (length < SHORTEST_BENT || !random.happens(bending))
    return carveCorridor(grid, from, to, random);
  const between = (a: number, b: number): number => random.between(Math.min(a, b), Math.max(a, b));
  const via = { x: between(from.x, to.x), y: between(from.y, to.y) };
  if (isAt(via, from) || isAt(via, to)) return carveCorridor(grid, from, to, random);
  carveWinding(grid, from, via, bending, random);
  carveWinding(grid, via, to, bending, random);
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
export function joinUp(
  grid: Grid,
  places: Point[],
  { loops, winding }: Layout,
  random: Random,
): void {
  const centers = places.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const looping = toMillionths(loops);
  const bending = toMillionths(winding);
  centers.forEach((from, index) => {
    const [nearest, next] = nearestEarlier(centers, index);
    if (nearest) carveWinding(grid, from, nearest, bending, random);
    if (next && random.happens(looping)) carveWinding(grid, from, next, bending, random);
  });
}
