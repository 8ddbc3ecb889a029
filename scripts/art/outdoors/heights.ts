// Forests and mountains. One tree or peak stands in each cell, and one more where four cells meet.
import { scatter } from '../../../src/lib/model/hash';
import { shade, stack, type Art } from '../pixels';
import { ALL_ROUND, COLORS, depthIn, drawn, joinsOf, SHADOW, SOUTH_SIDE, wobble } from './shapes';

const moved =
  (art: Art, dx: number, dy: number): Art =>
  (x, y) =>
    x >= dx && y >= dy && x < dx + 16 && y < dy + 16 ? art(x - dx, y - dy) : undefined;

/** Those further south stand in front. Shadows fall only on the ground. */
function crowd(shape: number, middle: Art, corner: Art, floor: Art): Art {
  const joins = joinsOf(shape);
  const arts = [
    joins.sw && moved(corner, -8, 8),
    joins.se && moved(corner, 8, 8),
    middle,
    joins.nw && moved(corner, -8, -8),
    joins.ne && moved(corner, 8, -8),
  ].filter((art) => art !== false);
  return (x, y) => {
    const colors = arts.map((art) => art(x, y));
    return colors.find((color) => color && color !== SHADOW) ?? floor(x, y) ?? colors.find(Boolean);
  };
}

export const oak = drawn(`
  .....111111..... ...1134554311... ..134555544331.. .13455545443321.
  .14554544434321. 1344544434433221 1344434443332321 1234333433223221
  1233343332232211 1223232232222211 .12222322212211. ..112122121111..
  ....111ab111.... ...___bcba____.. ..___bbcbaa____. ....________....`);

export const pine = drawn(`
  .......11....... ......1431...... ......1421...... .....144321.....
  ....14433221.... .....132211..... ....14432221.... ...1443332221...
  ..133232222111.. ...1143222211... ..144333222221.. .14333232221221.
  .11221221211111. ...111_ba_111_.. ...____ba_____.. .....______.....`);

const recolored =
  (art: Art, from: string[], to: string[]): Art =>
  (x, y) =>
    to[from.indexOf(art(x, y) ?? '')] ?? art(x, y);

const LEAVES = [COLORS[1], COLORS[2], COLORS[3], COLORS[4], COLORS[5]];
const darkOak = recolored(oak, LEAVES, ['#193a33', '#23553e', '#2f6f44', '#458d4a', '#6bae55']);
export const autumnOak = recolored(oak, LEAVES, [
  '#4d2e2a',
  '#8c4a2c',
  '#bf6f30',
  '#e09b3d',
  '#f5cb62',
]);

export const forest = (shape: number, tree = oak): Art =>
  crowd(shape, tree, darkOak, (x, y) =>
    depthIn(joinsOf(shape), x, y, 8) > 7.9 ? '#193a33' : undefined,
  );

/** Lit from the left, with a ridge that wanders down from its tip. */
function peak(top: number, snowLine: number, salt: number, light = 0): Art {
  const [outline, dark, shaded, mid, lit] = ['#453c48', '#5d525a', '#70636a', '#a18c74', '#bba583'];
  const foot = 14;
  return (x, y) => {
    if (y < top) return undefined;
    const share = (y - top + 1) / (foot - top + 1);
    const reach = (side: number): number =>
      Math.min(8, 0.5 + 7.8 * share ** 0.85 + (scatter(y >> 1, side, salt) - 0.5) * 0.9);
    const inside = reach(+(x < 8)) - Math.abs(x - 7.5);
    if (y > foot) return x > 1 && x < 15 ? SHADOW : undefined;
    if (inside <= 0) return undefined;
    const ridge = 7.5 + [0, 0, 1, 1, 0, -1, -1, 0, 1, 2, 1, 1, 0, 1, 2][y - top]!;
    const isLit = x < ridge;
    if (inside < 1) return isLit && y > top ? dark : outline;
    if (y - top < snowLine + scatter(x, 0, salt) * 2.4 - 1.2) return isLit ? COLORS.w : COLORS.W;
    const isGully =
      (isLit ? x + (y >> 1) : x - (y >> 1) + 16) % 4 === 0 && scatter(x, y >> 1, salt) > 0.3;
    const rock = isLit ? (isGully ? mid : lit) : isGully ? dark : shaded;
    return shade(rock, light + 8 - Math.max(0, y - 8) * 4);
  };
}

const NO_SNOW = -2;

/** Scree lies between the peaks. Only some of those in the heart of a range have snow. */
export function mountain(shape: number, variant = 0): Art {
  const middle =
    shape === ALL_ROUND ? peak(0, variant ? 6 : NO_SNOW, variant) : peak(2, NO_SNOW, shape);
  return crowd(shape, middle, peak(2, NO_SNOW, 1, -22), (x, y) => {
    const depth = depthIn(joinsOf(shape), x, y, 8) + wobble(x, y);
    if (depth < 3.5 || (y < 8 && depth < 7)) return undefined;
    return depth < 8 ? '#66704c' : '#544b50';
  });
}

export const cave = stack(
  drawn('..SS.. .Skkp. Skkkkp skkkkp skkkkp skkkkq', 5, 9),
  mountain(SOUTH_SIDE),
);
