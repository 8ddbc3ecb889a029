// Choosing tiles from a palette.
import { DX, DY } from '../../grid/directions';
import type { Palette, TerrainSet } from '../../model/dressing';
import { MIRROR_X, MIRROR_Y, SWAP } from '../turn';

export type TileChoice = { set: TerrainSet } | { ids: number[] };

const ID_RANGE = /^(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?$/;

/** Reads a terrain set's name, or ids such as `0-7, 12`. Nothing, if the palette lacks them. */
export function chooseTiles({ sets, arts }: Palette, written: string): TileChoice | undefined {
  const wanted = written.trim().toLowerCase();
  const set = sets.find(({ names }) => names.some((name) => name.toLowerCase() === wanted));
  if (set) return { set };
  const ids: number[] = [];
  for (const part of wanted.split(',')) {
    const [, first, last = first] = ID_RANGE.exec(part.trim()) ?? [];
    if (!arts[Number(first)] || !arts[Number(last)]) return undefined;
    for (let id = Number(first); id <= Number(last); id++) if (arts[id]) ids.push(id);
  }
  return ids.length > 0 ? { ids } : undefined;
}

export const WHOLE = 0xff;
const SIDES = 0b01010101;
const CORNERS = 0b10101010;

/** The places of a shape that a set of each type tells apart. */
const placesOf = ({ type }: TerrainSet): number =>
  type === 'corner' ? CORNERS : type === 'edge' ? SIDES : WHOLE;

function bitsIn(mask: number): number {
  return mask && (mask & 1) + bitsIn(mask >> 1);
}

/** The tiles of a shape, or else those of the nearest shape that the set has. */
export function tilesOfShape(set: TerrainSet, shape: number): number[] {
  const wanted = shape & placesOf(set);
  const miss = (other: string): number => bitsIn(Number(other) ^ wanted);
  return (
    set.tiles[wanted] ??
    set.tiles[Number(Object.keys(set.tiles).reduce((a, b) => (miss(b) < miss(a) ? b : a)))]!
  );
}

type Has = (x: number, y: number) => boolean;

const aroundOf = (has: Has, x: number, y: number): number =>
  DX.reduce((mask, dx, direction) => mask | (+has(x + dx, y + DY[direction]!) << direction), 0);

const rotated = (sides: number): number => ((sides >> 1) | (sides << 7)) & WHOLE;

/** The shape of a cell that has the terrain: a corner counts only between two sides. */
export function shapeWithin(has: Has, x: number, y: number): number {
  const around = aroundOf(has, x, y);
  const sides = around & SIDES;
  return sides | (around & (sides << 1) & rotated(sides));
}

/** The corners that a cell shares with neighbors that have the terrain. */
export function shapeBeside(has: Has, x: number, y: number): number {
  const around = aroundOf(has, x, y);
  const sides = around & SIDES;
  return (around | (sides << 1) | rotated(sides)) & CORNERS;
}

/** A shape as it lies in a turned vault. */
export function turnedShape(shape: number, turn: number): number {
  const mirror = (mask: number, bit: number, axis: number): number =>
    turn & bit
      ? DX.reduce((sum, _, i) => sum | (((mask >> ((axis + 8 - i) % 8)) & 1) << i), 0)
      : mask;
  return mirror(mirror(mirror(shape, SWAP, 6), MIRROR_X, 0), MIRROR_Y, 4);
}

/** `luck` is from 0 up to 1. */
export function pickTile({ odds }: Palette, ids: number[], luck: number): number {
  let rest = luck * ids.reduce((sum, id) => sum + (odds[id] ?? 100), 0);
  return ids.find((id) => (rest -= odds[id] ?? 100) < 0) ?? ids[0]!;
}
