// In LDtk, one layer's tiles may pile up, lie off the grid and each be faint. In Tiled a layer has one
// tile to a cell, one offset and one opacity. A plane is a set of tiles that such a layer can hold.
import { getOrInsert } from '../model/memoize';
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

/** The squares of a tile's own size that it lies on, each as one number. */
function squaresOf({ x, y, size }: Placed): number[] {
  const squares: number[] = [];
  for (let row = Math.floor(y / size); row * size < y + size; row++) {
    for (let column = Math.floor(x / size); column * size < x + size; column++)
      squares.push(row * 0x8000 + column);
  }
  return squares;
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
  // The tiles that are laid so far, by the squares that they lie on. They are all of one size.
  const piles = new Map<number, { tile: Placed; plane: number }[]>();
  for (const tile of tiles) {
    const { opacity } = tile;
    const offset = isAligned(tile) ? offsetOf(tile, grid) : undefined;
    const near = squaresOf(tile).map((square) => getOrInsert(piles, square, () => []));
    let lowest = 0;
    for (const pile of near) {
      for (const under of pile)
        if (overlap(tile, under.tile)) lowest = Math.max(lowest, under.plane + (offset ? 1 : 0));
    }
    let index = planes.findIndex(
      (plane, at) =>
        at >= lowest &&
        plane.opacity === opacity &&
        plane.offset?.x === offset?.x &&
        plane.offset?.y === offset?.y,
    );
    if (index < 0) index = planes.push({ offset, opacity, tiles: [] }) - 1;
    planes[index]!.tiles.push(tile);
    for (const pile of near) pile.push({ tile, plane: index });
  }
  return planes;
}
