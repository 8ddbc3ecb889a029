// The eight colors of a Wang tile: where they lie, and how they turn with it.
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../gid';
import type { Point, Tileset } from '../model';

export type WangId = readonly number[];

/** Where each place of a Wang id lies from the middle of its cell, in half cells. */
export const PLACES = [0, 1, 1, 1, 0, -1, -1, -1].map((x, i, all) => ({ x, y: all[(i + 6) % 8]! }));
export const BLANK: WangId = PLACES.map(() => 0);

export const keyOf = ({ x, y }: Point): number => y * 0x4000000 + x;
export const neighborOf = ({ x, y }: Point, place: number): Point => ({
  x: x + PLACES[place]!.x,
  y: y + PLACES[place]!.y,
});
/** Neighboring cells share these points, on a lattice of half cells. */
export const spotOf = ({ x, y }: Point, place: number): Point =>
  neighborOf({ x: 2 * x + 1, y: 2 * y + 1 }, place);

export function cellsAt({ x, y }: Point): Point[] {
  const sides = (at: number): number[] => (at & 1 ? [at >> 1] : [at / 2 - 1, at / 2]);
  return sides(y).flatMap((row) => sides(x).map((column) => ({ x: column, y: row })));
}

export function flipped(wangId: WangId, flags: number): WangId {
  const mirror = (id: WangId, flag: number, axis: number): WangId =>
    flags & flag ? id.map((_, i) => id[(axis + 8 - i) % 8]!) : id;
  return mirror(mirror(mirror(wangId, FLIP_DIAGONAL, 6), FLIP_HORIZONTAL, 0), FLIP_VERTICAL, 4);
}

export function allowedFlips({ transformations: may }: Tileset): number[] {
  const H = FLIP_HORIZONTAL;
  const V = FLIP_VERTICAL;
  const D = FLIP_DIAGONAL;
  const turns = may?.rotate ? [0, D | H, H | V, D | V] : [0];
  const across = may?.flipHorizontally ? [...turns, ...turns.map((flags) => flags ^ H)] : turns;
  return [
    ...new Set(may?.flipVertically ? [...across, ...across.map((flags) => flags ^ V)] : across),
  ];
}
