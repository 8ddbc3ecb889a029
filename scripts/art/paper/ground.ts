// The tileset: three kinds of ground, each in every way that its four edges can join, and platforms.
import {
  card,
  INK,
  line,
  patch,
  picture,
  shape,
  sheetOf,
  times,
  WHITE,
  type Picture,
} from './cutting';

const TILE = 64;
const COLUMNS = 16;

interface Ground {
  name: string;
  color: string;
  fill: string;
  cap: string;
}

/** Corrugated card, seen from its cut edge. */
const flutes = (body: string, wave: string): string =>
  card(-2, -2, 68, 68, 0, body, 0) +
  times(
    2,
    (row) =>
      line(`M-16 ${16 + row * 32}${'q8 -18 16 0t16 0'.repeat(3)}`, 2.5, wave) +
      line(`M0 ${row * 32 + 31}h64`, 2, wave),
  );

const turf = (color: string, light: string): string =>
  patch(`M-16 0V24${'q8 14 16 0'.repeat(6)}V0z`, `${INK}30`) +
  shape(`M-16 -9V17${'q8 14 16 0'.repeat(6)}V-9z`, color, 2.5) +
  line('M-4 13h72', 2, light).replace('/>', ' stroke-dasharray="8 8"/>');

const BRICKS =
  card(-2, -2, 68, 68, 0, '#5f5580', 0) +
  times(4, (index) =>
    card(
      [2, -30, 34, 66][index]!,
      index === 0 ? 2 : 34,
      60,
      28,
      4,
      index === 0 ? '#8b80ad' : '#7e73a1',
      0,
    ),
  );

const GROUNDS: Ground[] = [
  {
    name: 'Meadow',
    color: '#7fcf5f',
    fill: flutes('#d9a866', '#bd8a4a'),
    cap: turf('#7fcf5f', '#d3f5a8'),
  },
  {
    name: 'Wood',
    color: '#3f9e78',
    fill: flutes('#8f6647', '#755036'),
    cap: turf('#3f9e78', '#9be0b4'),
  },
  {
    name: 'Keep',
    color: '#8b80ad',
    fill: BRICKS,
    cap: card(-8, -8, 80, 24, 0, '#c4bbe0', 2.5) + line('M32 6v9', 2),
  },
];

/** `joins` has a bit for each side that goes on: 1 up, 2 right, 4 down and 8 left. */
function tileOf({ fill, cap }: Ground, joins: number): Picture {
  const edges = ['M-4 0H68', 'M64 -4V68', 'M-4 64H68', 'M0 -4V68']
    .filter((_, side) => !(joins & (1 << side)))
    .join('');
  return picture(TILE, TILE, fill, joins & 1 ? '' : cap, line(edges, 11, WHITE), line(edges, 5.5));
}

/** An ice-pop stick and a ruler, each as a left end, a middle and a right end. */
const PLATFORMS = ['#f0cf94', '#ffe773'].flatMap((color, kind) =>
  [
    [3, 80],
    [-20, 104],
    [-20, 81],
  ].map(([x, width]) =>
    picture(
      TILE,
      TILE,
      card(x!, 2, width!, 20, kind ? 3 : 10, color),
      kind
        ? times(4, (mark) => line(`M${8 + mark * 16} 3v${mark % 2 ? 6 : 10}`, 2))
        : line('M16 10h20M30 15h18', 2, '#cfa564'),
    ),
  ),
);

export const groundSheet = sheetOf(
  [
    ...GROUNDS.flatMap((ground) => Array.from({ length: 16 }, (_, joins) => tileOf(ground, joins))),
    ...PLATFORMS,
  ],
  COLUMNS,
);

/** As `mixed`, a painted block joins all ground beside it, and not only the rest of its stroke. */
export function groundTileset(type: 'edge' | 'mixed' = 'edge'): string {
  const solid = times(GROUNDS.length * 16, (id) => ` <tile id="${id}" type="wall"/>\n`);
  const platforms = times(
    PLATFORMS.length,
    (index) => ` <tile id="${GROUNDS.length * 16 + index}" type="platform"/>\n`,
  );
  const sets = GROUNDS.map(({ name, color }, set) => {
    const tiles = times(15, (index) => {
      const sides = [1, 2, 4, 8].map((side) => `${Number(((index + 1) & side) > 0)},0`).join();
      return `   <wangtile tileid="${set * 16 + index + 1}" wangid="${sides}"/>\n`;
    });
    return `  <wangset name="${name}" type="${type}" tile="${set * 16 + 14}">
   <wangcolor name="${name}" color="${color}" tile="${set * 16}" probability="1"/>
${tiles}  </wangset>\n`;
  });
  const { width, height } = groundSheet;
  return `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="${TILE}" tileheight="${TILE}" tilecount="${(width * height) / TILE / TILE}" columns="${COLUMNS}">
 <image source="ground.png" width="${width}" height="${height}"/>
${solid}${platforms} <wangsets>
${sets.join('')} </wangsets>
</tileset>
`;
}
