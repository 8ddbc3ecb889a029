// A block of tiles to paint with.
import type { Cells, Rectangle } from '../cells';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, withFlags } from '../gid';
import type { Point } from '../model';
import { contains } from './shapes';

export interface Stamp {
  readonly width: number;
  readonly height: number;
  /** Row by row. A 0 leaves the cell under it alone. */
  readonly gids: Uint32Array;
}

export const singleTile = (gid: number): Stamp => ({
  width: 1,
  height: 1,
  gids: Uint32Array.of(gid),
});

export const stampFrom = (cells: Cells, area: Rectangle): Stamp => ({
  width: area.width,
  height: area.height,
  gids: cells.copy(area),
});

function build(width: number, height: number, gidAt: (x: number, y: number) => number): Stamp {
  const gids = new Uint32Array(width * height).map((_, i) =>
    gidAt(i % width, Math.floor(i / width)),
  );
  return { width, height, gids };
}

export function flipStamp({ width, height, gids }: Stamp, axis: 'horizontal' | 'vertical'): Stamp {
  const isAcross = axis === 'horizontal';
  return build(width, height, (x, y) => {
    const gid = gids[isAcross ? y * width + width - 1 - x : (height - 1 - y) * width + x]!;
    return gid && gid ^ (isAcross ? FLIP_HORIZONTAL : FLIP_VERTICAL);
  });
}

/** Swapping x and y after a mirror turns it into the other mirror. */
const transposed = (gid: number): number =>
  withFlags(
    gid,
    (~gid & FLIP_DIAGONAL) |
      (gid & FLIP_HORIZONTAL ? FLIP_VERTICAL : 0) |
      (gid & FLIP_VERTICAL ? FLIP_HORIZONTAL : 0),
  );

export function rotateStamp({ width, height, gids }: Stamp, way: 'left' | 'right'): Stamp {
  const swapped = build(
    height,
    width,
    (x, y) => gids[x * width + y]! && transposed(gids[x * width + y]!),
  );
  return flipStamp(swapped, way === 'right' ? 'horizontal' : 'vertical');
}

/** Gives each of the points within `clip` the gid that `gidAt` chooses. */
export function paint(
  cells: Cells,
  points: readonly Point[],
  gidAt: (point: Point) => number | undefined,
  clip?: Rectangle,
): Cells {
  return cells.edit((editor) => {
    for (const point of points) {
      const gid = !clip || contains(clip, point) ? gidAt(point) : undefined;
      if (gid !== undefined) editor.set(point.x, point.y, gid);
    }
  });
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** The stamp repeated without end, with one copy's top left corner at `origin`. */
export const patternOf =
  ({ width, height, gids }: Stamp, origin: Point) =>
  ({ x, y }: Point): number | undefined =>
    gids[wrap(y - origin.y, height) * width + wrap(x - origin.x, width)] || undefined;

/** One of the choices, each as likely as its weight. `luck` is from 0 up to 1. */
export function pickWeighted<T>(
  choices: readonly T[],
  weightOf: (choice: T) => number,
  luck: number,
): T | undefined {
  let left = luck * choices.reduce((sum, choice) => sum + weightOf(choice), 0);
  return choices.find((choice) => (left -= weightOf(choice)) < 0) ?? choices[0];
}
