// What all the outdoor tiles share: their colors, and the outline of a patch within one cell.
import { picture, type Art } from '../pixels';

export const SHADOW = '#12261f4d';

export const COLORS = {
  _: SHADOW,
  k: '#1f2a2b',
  '1': '#1e4438', // leaves, from dark to light
  '2': '#2a6141',
  '3': '#3c8045',
  '4': '#5ba24c',
  '5': '#8cc65e',
  g: '#5b9649', // grass
  G: '#6ba751',
  h: '#83b95c',
  a: '#43291f', // wood
  b: '#6b4429',
  c: '#96643a',
  d: '#bf8d52',
  p: '#47435a', // stone
  q: '#6a667a',
  s: '#938d96',
  S: '#bdb6b0',
  w: '#f6f3e7',
  W: '#bccbe3',
  e: '#e9d9b0', // plaster
  E: '#c2ab88',
  r: '#cf4b45',
  R: '#8f3238',
  y: '#f7d463',
  Y: '#d9a441',
  v: '#a48fe0',
  u: '#3f86b8',
  U: '#9fd8e6',
};

export const drawn = (text: string, left = 0, top = 0): Art => picture(text, left, top, COLORS);

// A shape has a bit for each neighbor that a tile joins, clockwise from north.
export const ALL_ROUND = 0b11111111;
export const NORTH_SIDE = 0b01111100;
export const SOUTH_SIDE = 0b11000111;

/** Whether a tile joins each neighbor. */
export type Joins = Record<'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw', boolean>;

export function joinsOf(shape: number): Joins {
  const has = (bit: number): boolean => ((shape >> bit) & 1) === 1;
  return {
    n: has(0),
    ne: has(1),
    e: has(2),
    se: has(3),
    s: has(4),
    sw: has(5),
    w: has(6),
    nw: has(7),
  };
}

/** How far a pixel lies inside its patch, whose outer corners are rounded by `radius`. */
export function depthIn(joins: Joins, x: number, y: number, radius: number): number {
  const [across, down] = [x < 8 ? 'w' : 'e', y < 8 ? 'n' : 's'] as const;
  const [dx, dy] = [Math.min(x, 15 - x) + 0.5, Math.min(y, 15 - y) + 0.5];
  if (joins[across] && joins[down]) return joins[`${down}${across}`] ? 99 : Math.hypot(dx, dy);
  if (joins[across] || joins[down]) return joins[across] ? dy : dx;
  return radius - Math.hypot(Math.max(0, radius - dx), Math.max(0, radius - dy));
}

/** From -1 to 1. It repeats with each tile, so that an edge that it bends meets the next one. */
export function wobble(x: number, y: number): number {
  const [u, v] = [x, y].map((at) => ((at + 0.5) * Math.PI) / 8) as [number, number];
  return (
    (Math.sin(u + 1) + Math.sin(v + 4) + Math.sin(2 * u + v) * 0.7 + Math.sin(2 * v - u) * 0.7) /
    2.6
  );
}
