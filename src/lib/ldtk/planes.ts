// In LDtk, one layer's tiles may pile up, lie off the grid and each be faint. In Tiled a layer has one
// tile to a cell, one offset and one opacity. A plane is a set of tiles that such a layer can hold.
import type { Point } from '../tiled';

/** A square tile, by its top left corner in the layer's pixels. */
export interface Placed extends Point {
  readonly size: number;
  readonly gid: number;
  readonly opacity: number;
}

export interface Plane {
  /** From the map's grid. Without one, its tiles stand free, in the order they are drawn. */
  readonly offset?: Point;
  readonly opacity: number;
  readonly tiles: Placed[];
}

export interface MapGrid {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
}

/** Tiled stands a tile on the bottom left corner of its cell. */
export const cellOf = ({ x, y, size }: Placed, cellSize: number): Point => ({
  x: Math.floor(x / cellSize),
  y: Math.ceil((y + size) / cellSize) - 1,
});

function offsetOf(tile: Placed, { width, height, cellSize }: MapGrid): Point | undefined {
  const { x, y } = cellOf(tile, cellSize);
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  return { x: tile.x - x * cellSize, y: tile.y + tile.size - (y + 1) * cellSize };
}

const overlap = (a: Placed, b: Placed): boolean =>
  a.x < b.x + b.size && b.x < a.x + a.size && a.y < b.y + b.size && b.y < a.y + a.size;

/** Tells which of the tiles laid so far lie under another. They are all of one size. */
class Pile {
  private readonly buckets = new Map<string, { tile: Placed; plane: number }[]>();

  highestUnder(tile: Placed): number {
    let highest = -1;
    for (const key of keysOf(tile)) {
      for (const under of this.buckets.get(key) ?? [])
        if (overlap(tile, under.tile)) highest = Math.max(highest, under.plane);
    }
    return highest;
  }

  add(tile: Placed, plane: number): void {
    for (const key of keysOf(tile))
      this.buckets.set(key, [...(this.buckets.get(key) ?? []), { tile, plane }]);
  }
}

function keysOf({ x, y, size }: Placed): string[] {
  const span = (at: number): number[] => [
    ...new Set([Math.floor(at / size), Math.ceil(at / size)]),
  ];
  return span(x).flatMap((column) => span(y).map((row) => `${column},${row}`));
}

/**
 * Few planes, from the bottom up, that look as the tiles do when drawn in order.
 * `isAligned` tells the tiles that belong in cells from those that are strewn about.
 */
export function planesOf(
  tiles: readonly Placed[],
  grid: MapGrid,
  isAligned: (tile: Placed) => boolean,
): Plane[] {
  const planes: Plane[] = [];
  const pile = new Pile();
  for (const tile of tiles) {
    const { opacity } = tile;
    const offset = isAligned(tile) ? offsetOf(tile, grid) : undefined;
    const lowest = pile.highestUnder(tile) + (offset ? 1 : 0);
    let index = planes.findIndex(
      (plane, at) =>
        at >= lowest &&
        plane.opacity === opacity &&
        plane.offset?.x === offset?.x &&
        plane.offset?.y === offset?.y,
    );
    if (index < 0) index = planes.push({ offset, opacity, tiles: [] }) - 1;
    planes[index]!.tiles.push(tile);
    pile.add(tile, index);
  }
  return planes;
}
