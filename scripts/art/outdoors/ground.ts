// What lies flat: grass, roads, fields and water.
import { scatter } from '../../../src/lib/model/hash';
import { shade, stack, type Art } from '../pixels';
import { COLORS, depthIn, drawn, joinsOf, wobble } from './shapes';

const tuft = (x: number, y: number): Art => drawn('h...h g.h.g .ggg.', x, y);
const blades = (x: number, y: number): Art => drawn('h.. g.h ..g', x, y);
const bloom = (petal: string, x: number, y: number): Art =>
  drawn('.P. PyP .P. .3.'.replaceAll('P', petal), x, y);

/** The plainest come first. */
export const grass: Art[] = [
  [],
  [blades(3, 10)],
  [blades(10, 3), blades(4, 7)],
  [tuft(8, 9)],
  [tuft(2, 3), blades(11, 11)],
  [drawn('w.... g...w ....g', 6, 5)],
  [drawn('y... g... ...y ...g', 3, 8), blades(11, 2)],
  [drawn('SS. sqg gg.', 9, 10), blades(3, 3)],
].map((marks, variant) =>
  stack(...marks, (x, y) => {
    const grain = scatter(x >> 1, y, 40 + variant);
    return shade(COLORS.G, grain > 0.93 ? 6 : grain < 0.09 ? -5 : 0);
  }),
);

export const flowers: Art[] = [
  stack(bloom('w', 2, 2), bloom('w', 10, 5), bloom('w', 5, 10)),
  stack(bloom('r', 9, 1), bloom('r', 2, 6), bloom('r', 10, 10)),
  stack(bloom('v', 3, 1), bloom('v', 11, 6), bloom('w', 5, 9)),
];

const EARTH = '#cfae78';

export const road =
  (shape: number, variant = 0): Art =>
  (x, y) => {
    const depthAt = (row: number): number =>
      depthIn(joinsOf(shape), x, Math.max(0, row), 7) - 1.7 + wobble(x, row) * 0.9;
    const depth = depthAt(y);
    if (depth < -0.9) return undefined;
    if (depth < 0) return scatter(x, y, 3) > 0.35 ? COLORS.g : undefined;
    if (depthAt(y - 1) < 0) return shade(EARTH, -38);
    if (depth < 1) return shade(EARTH, -16);
    const isPebble = (row: number): boolean => scatter(x >> 1, row, shape + variant) > 0.975;
    if (isPebble(y)) return shade(EARTH, 22);
    if (isPebble(y - 1)) return shade(EARTH, -26);
    return shade(EARTH, scatter(x >> 1, y, 9 + shape + variant) > 0.88 ? -8 : 0);
  };

const EAR = drawn('.y. yey YyY .Y. 4Y. .3.');

/** Ears stand in staggered rows on furrowed soil. */
export const field =
  (shape: number): Art =>
  (x, y) => {
    const depthAt = (column: number, row: number): number =>
      depthIn(joinsOf(shape), column, row, 4);
    const [u, v] = [x % 4, (y + (x & 4 ? 6 : 7)) % 8];
    const ear = depthAt(x - u + 1.5, y) > 1.6 ? EAR(u, v) : undefined;
    if (ear || depthAt(x, y) < 0.8) return ear;
    return depthAt(x, y) < 1.8 ? '#7d6238' : shade('#96703f', y % 8 === 7 ? -18 : 0);
  };

export const water =
  (shape: number, frame: number, variant = 0): Art =>
  (x, y) => {
    const depthAt = (row: number): number =>
      depthIn(joinsOf(shape), x, Math.max(0, row), 8) - 1.6 + wobble(x, row) * 0.7;
    const depth = depthAt(y);
    if (depth < -1) return undefined;
    if (depth < 0) return '#4a8445';
    // Seen from the south, only the far bank shows its face.
    if (depthAt(y - 1) < 0) return '#8c6a43';
    if (depthAt(y - 2) < 0) return '#5f4a39';
    const shore = Math.min(depth, depthAt(y - 2));
    if (shore < 1) return scatter((x + y + frame * 2) >> 2, 0, 2) > 0.3 ? '#c4ebee' : '#7cc4dc';
    if (shore < 2.4 + frame * 0.5) return '#5aaed1';
    const [left, top] = [3, 7].map((salt) => 2 + Math.floor(scatter(shape, variant, salt) * 8));
    const [u, v] = [x - left! - frame, y - top!];
    if (v === (u === 1 || u === 2 ? 0 : 1) && u >= 0 && u < 5) return frame ? '#6cb9d8' : '#8ccfe3';
    return (x + 16 - frame) % 16 < 4 && y === 13 ? '#3f8bbd' : '#4696c6';
  };

/** Planks run across the way, between two rails. */
export const bridge =
  (isEastWest: boolean): Art =>
  (x, y) => {
    const [along, across] = isEastWest ? [x, y] : [y, x];
    const { a, b, c, d } = COLORS;
    const isPost = along % 8 === 3 || along % 8 === 4;
    if (across === 15) return '#2c5f86';
    if (across === 0 || across === 12) return isPost ? '#e0b574' : d;
    if (across === 1 || across === 13) return isPost ? c : b;
    if (across === 14) return a;
    if (along % 4 === 3) return b;
    return shade('#ad7b47', (across === 2 ? -26 : 0) + scatter(along >> 2, 0, 8) * 16 - 8);
  };
