// Scenery that stands on the ground. Each is a picture of its own, in a collection.
import {
  card,
  cutOut,
  dot,
  INK,
  line,
  oval,
  patch,
  picture,
  scatter,
  shape,
  strip,
  times,
  turned,
  WHITE,
  type Picture,
} from './cutting';

const prop = (width: number, height: number, ...parts: string[]): Picture =>
  picture(width, height, cutOut(...parts));

const pane = (x: number, y: number): string =>
  card(x, y, 44, 48, 6, '#ffe9a8') + line(`M${x + 22} ${y}v48M${x} ${y + 24}h44`);

const doorway = (x: number, y: number, color: string): string =>
  shape(`M${x} ${y + 108}V${y + 32}a32 32 0 0 1 64 0V${y + 108}z`, color) +
  dot(x + 50, y + 66, 4, '#ffcf3f');

const house = (wall: string, roof: string, extra = ''): Picture =>
  prop(
    288,
    304,
    card(196, 28, 32, 70, 2, '#c9776a'),
    card(28, 128, 232, 176, 2, wall),
    patch('M30 130H258v26H30z', `${INK}22`),
    shape('M8 140L72 40H216L280 140z', roof),
    times(3, (row) =>
      line(
        `M${58 - row * 17} ${68 + row * 27}${`q${(172 + row * 34) / 12} 14 ${(172 + row * 34) / 6} 0`.repeat(6)}`,
        2.5,
        `${INK}66`,
      ),
    ),
    doorway(112, 196, '#8a5a33'),
    pane(48, 204),
    pane(196, 204),
    extra,
  );

const AWNING = times(8, (index) =>
  shape(`M${24 + index * 30} 164h30v22q-15 16 -30 0z`, index % 2 ? WHITE : '#59b36b', 2.5),
);
const plaque = (emblem: string): string => oval(144, 150, 32, 27, WHITE) + emblem;

/** A bumpy round, as a bush or a crown of leaves is cut. */
const puff = (x: number, y: number, rx: number, ry: number, color: string, bumps = 9): string => {
  const at = (index: number): string =>
    `${x + rx * Math.cos((index / bumps) * 2 * Math.PI)} ${y + ry * Math.sin((index / bumps) * 2 * Math.PI)}`;
  const radius = ((rx + ry) * 1.9) / bumps;
  return shape(
    `M${at(0)}${times(bumps, (index) => `A${radius} ${radius} 0 0 1 ${at(index + 1)}`)}z`,
    color,
  );
};

const tree = (leaves: string, light: string, fruit: string): Picture =>
  prop(
    208,
    288,
    shape('M88 288q8 -60 2 -130h30q-6 70 4 130z', '#a8703f'),
    line('M102 270v-40M110 215v-24', 2, '#7a4a2b'),
    puff(104, 100, 80, 76, leaves),
    patch('M104 30a72 70 0 0 0 0 140z', light),
    line('M104 28V172', 2, `${INK}44`),
    times(6, (index) => oval(50 + index * 22, 66 + 70 * scatter(index, 3), 7, 7, fruit, 2.2)),
  );

const flower = (x: number, height: number, color: string): string =>
  strip(`M${x} 56V${56 - height}`, 1.5, '#59b36b') +
  times(5, (petal) => turned(petal * 72, x, 56 - height, oval(x, 49 - height, 4.5, 6, color, 2))) +
  oval(x, 56 - height, 4, 4, '#ffcf3f', 2);

export const PROPS: Record<string, Picture> = {
  post: house(
    '#ffe9c4',
    '#5b8fe0',
    plaque(card(126, 138, 36, 24, 2, '#fff0cf', 2.5) + line('M126 139l18 13l18 -13')),
  ),
  shop: house('#fbd9c0', '#ee7d62', AWNING),
  inn: house(
    '#e9dcff',
    '#e87aa4',
    plaque(shape('M150 133a17 17 0 1 0 9 26a15 15 0 0 1 -9 -26z', '#ffcf3f', 2.5)),
  ),
  mill: prop(
    320,
    448,
    shape('M70 448L104 160H216L250 448z', '#e6d5b8'),
    patch('M190 162h24l33 284h-40z', `${INK}1c`),
    shape('M88 166L160 84L232 166z', '#8d3f9e'),
    doorway(128, 340, '#3d3358'),
    times(4, (sail) =>
      turned(
        sail * 90 + 20,
        160,
        160,
        shape('M160 160L160 14L222 76z', ['#ee5d55', '#f2b234', '#59b36b', '#5b8fe0'][sail]!),
        shape('M160 160L222 76L214 128z', WHITE),
      ),
    ),
    oval(160, 160, 11, 11, '#ffcf3f'),
  ),
  tree: tree('#63bf5a', '#86d870', '#ee5d55'),
  blossom: tree('#f59ab5', '#ffbdd0', WHITE),
  pine: prop(
    176,
    336,
    card(76, 280, 24, 58, 0, '#7a4a2b'),
    times(4, (tier) => {
      const [top, half] = [170 - tier * 54, 78 - tier * 13];
      return (
        shape(`M88 ${top}l${half} 120h${-2 * half}z`, '#2f8a6e') +
        patch(`M88 ${top + 5}v113h${4 - half}z`, '#48ab84')
      );
    }),
  ),
  bush: prop(
    96,
    64,
    puff(48, 42, 36, 26, '#4fb55f', 8),
    times(4, (index) => oval(26 + index * 15, 30 + (index % 2) * 15, 4.5, 4.5, '#ff8fb0', 2)),
  ),
  block: picture(
    64,
    64,
    card(2, 2, 60, 60, 4, '#e3b06e'),
    card(24, 2, 16, 60, 0, '#fff0cf', 2),
    line('M6 22l12 6l-5 9l9 7M58 40l-10 -5l4 -10l-9 -5', 2.5),
  ),
  sign: prop(
    72,
    84,
    card(31, 40, 10, 46, 0, '#a8703f'),
    card(7, 8, 58, 42, 5, '#f0cf94'),
    line('M17 21h38M17 30h30M17 39h34', 2.5, '#8a5a33'),
  ),
  postbox: prop(
    64,
    112,
    card(26, 60, 12, 54, 0, '#4a3d73'),
    shape('M8 68V30a24 22 0 0 1 48 0V68z', '#e2474f'),
    card(18, 26, 28, 7, 3, INK, 0),
    card(20, 42, 24, 16, 2, WHITE, 2),
    line('M20 43l12 8l12 -8', 2),
  ),
  gate: prop(
    64,
    126,
    card(7, 4, 50, 124, 3, '#8a5a33'),
    line('M24 4V126M40 4V126', 2),
    card(7, 22, 50, 9, 0, '#9aa7bd', 2),
    card(7, 96, 50, 9, 0, '#9aa7bd', 2),
    card(20, 52, 24, 26, 5, '#ffcf3f'),
    line('M32 61v9', 5),
  ),
  door: prop(80, 118, doorway(8, 10, '#3d3358')),
  lamp: prop(
    64,
    208,
    strip('M32 208V60', 5, '#4a3d73'),
    oval(32, 38, 23, 26, '#ffd98a'),
    line('M32 12q-20 26 0 52M32 12q20 26 0 52', 2, '#e08a3c'),
    card(21, 7, 22, 8, 2, '#e2474f'),
    card(21, 61, 22, 8, 2, '#e2474f'),
  ),
  fence: prop(
    136,
    60,
    card(6, 30, 124, 9, 0, '#f4e2c4'),
    times(5, (index) => shape(`M${12 + index * 24} 62V18l8 -10l8 10V62z`, WHITE)),
  ),
  flowers: prop(
    88,
    56,
    flower(18, 24, '#ff8fb0'),
    flower(44, 36, WHITE),
    flower(70, 20, '#b9a1ff'),
  ),
  toadstool: prop(
    88,
    80,
    card(35, 40, 18, 42, 6, '#fff0cf'),
    shape('M8 48q2 -38 36 -38t36 38z', '#f08a4b'),
    line('M44 11L30 48M44 11L58 48', 2, `${INK}55`),
  ),
  banner: prop(
    88,
    176,
    shape('M14 14H74V166L44 140L14 166z', '#c22f4d'),
    strip('M9 13H79', 4, '#f2b234'),
    line('M30 46L52 92M58 46L36 92', 5, '#ffe9a8'),
    line('M36 92a8 8 0 1 0 0.1 0M52 92a8 8 0 1 1 -0.1 0', 4, '#ffe9a8'),
  ),
  candle: prop(
    56,
    144,
    strip('M28 142V78M14 141H42M14 76H42', 4, '#f2b234'),
    card(20, 40, 16, 33, 2, WHITE),
    shape('M28 8q14 18 6 26q-6 5 -12 0q-8 -8 6 -26z', '#ffb23f', 2.5),
  ),
  sacks: prop(
    136,
    88,
    times(2, (index) =>
      turned(
        index * 10 - 5,
        44 + index * 48,
        88,
        shape(
          `M${14 + index * 48} 86q-6 -44 20 -58l-8 -14h36l-8 14q26 14 20 58z`,
          index ? '#e6d5b8' : '#d4bf9a',
        ),
        line(`M${32 + index * 48} 29h24`, 4, '#a8703f'),
      ),
    ),
  ),
};

export function propTileset(): string {
  const tiles = Object.entries(PROPS).map(
    ([name, { width, height }], id) =>
      ` <tile id="${id}">\n  <image width="${width}" height="${height}" source="props/${name}.png"/>\n </tile>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="320" tileheight="448" tilecount="${tiles.length}" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
${tiles.join('')}</tileset>
`;
}
