// Draws Dawn Bell's tileset, mostly from the built-in tiles in other stone.
// Run it with `npx tsx scripts/art/dawn-bell.ts`.
import { writeFileSync } from 'node:fs';
import { scatter } from '../../src/lib/model/hash';
import { FLAME_MS, SHEET_COLUMNS, WALL_SHAPES } from '../../src/lib/render/dungeon-tiles';
import { picture, shade, type Art } from './pixels';
import * as props from './props';
import { run, sheetOf } from './sheet';
import * as terrain from './terrain';
import { wangSet } from './tileset';

/** Factors for red, green and blue. */
type Tint = readonly [number, number, number];

const STONES = {
  Sandstone: [1.25, 1.12, 0.75],
  Brick: [1.2, 0.8, 0.58],
  Slime: [0.68, 1.02, 0.85],
  Bone: [1.3, 1.34, 1.08],
} satisfies Record<string, Tint>;

/** In steps of four, since fewer colors make a smaller file. */
const tinted =
  (art: Art, tint: Tint): Art =>
  (x, y) =>
    art(x, y)?.replace(/\w\w/g, (channel, at: number) => {
      const value = parseInt(channel, 16) * (tint[at >> 1] ?? 1);
      return (Math.min(255, value) & ~3).toString(16).padStart(2, '0');
    });

const flagstones = (tint: Tint): Art[] => run(8, (one) => tinted(terrain.floor(one), tint));

const molten =
  (corners: number): Art =>
  (x, y) => {
    const depth = terrain.cover(corners, x, y);
    if (depth < 0.2) return undefined;
    return depth < 0.3 ? '#241418' : depth < 0.4 ? '#7c2622' : terrain.lava(0)(x, y);
  };

const straw =
  (variant: number): Art =>
  (x, y) => {
    const stalk = scatter((x + (y % 2 ? y : -y) + 16) >> 2, y, 60 + variant);
    const isRim = Math.min(x, y, 15 - x, 15 - y) === 0;
    if (stalk < (isRim ? 0.6 : 0.25)) return isRim ? undefined : '#54401f';
    return shade('#8f7332', Math.floor(stalk * 4) * 14 - 24);
  };

const honeycomb =
  (variant: number): Art =>
  (x, y) => {
    const [u, v] = [(x + (y >> 3) * 4) % 8, y % 8];
    if (u === 0 || v === 0 || ((u === 1 || u === 7) && (v === 1 || v === 7))) return '#5c4018';
    return scatter((x + (y >> 3) * 4) >> 3, y >> 3, variant) > 0.75 ? '#70501c' : '#48300f';
  };

const bell = picture(
  `.....kkkk..... ....kc..ck.... ....kkddkk.... ...kdyyddck... ..kdyYddccbk.. ..kdydddccbk..
   ..kdydddccbk.. ..kdyddkccbk.. ..kdddkdccbk.. .kdyddkdcccbk. kdyyddddcccbbk kccccbbbbbbaak
   .kkkkkkkkkkkk. .____________.`,
  1,
  1,
);

const tiles: Art[] = [];
const entries: string[] = [];
const sets: string[] = [];

/** Returns the id of the first. */
function add(arts: Art[], isSolid = false): number {
  if (isSolid)
    entries.push(...arts.map((_, index) => ` <tile id="${tiles.length + index}" type="wall"/>`));
  return tiles.push(...arts) - arts.length;
}

function animate(ids: number[], duration: number, isSolid = false): void {
  entries.push(
    ` <tile id="${ids[0]}"${isSolid ? ' type="wall"' : ''}>`,
    '  <animation>',
    ...ids.map((id) => `   <frame tileid="${id}" duration="${duration}"/>`),
    '  </animation>',
    ' </tile>',
  );
}

function addFlame(frames: Art[], isSolid = false): void {
  const first = add(frames);
  animate([first, first + 1, first + 2], FLAME_MS, isSolid);
}

for (const [name, tint] of Object.entries(STONES)) {
  const walls = [...WALL_SHAPES.map(terrain.wall), props.pillar].map((art) => tinted(art, tint));
  sets.push(...wangSet(name, 'mixed', walls[0]!(8, 2)!, add(walls, true)));
}
const water = add([0, 1].flatMap((frame) => run(16, (corners) => terrain.water(corners, frame))));
for (let id = water + 1; id < water + 16; id++) animate([id, id + 16], 640);
sets.push(
  ...wangSet('Water', 'corner', '#4b8ba0', water),
  ...wangSet('Moss', 'corner', '#557d4d', add(run(16, terrain.moss))),
  ...wangSet('Carpet', 'edge', '#963444', add(run(16, terrain.carpet))),
  ...wangSet('Bronze', 'corner', '#e2622b', add(run(16, molten))),
);
add([...flagstones([1.2, 1.1, 0.74]), ...flagstones([0.7, 1, 0.86])]);
add([...flagstones([0.86, 0.8, 0.7]), ...props.litter]);
addFlame(props.torches);
add([props.banner, props.chains, props.vines, props.web, props.candles]);
addFlame(props.braziers, true);
add([props.barrel, props.crate, props.statue, props.tomb, props.shelf], true);
add([terrain.planks, terrain.dirt, terrain.marble].flatMap((make) => run(2, make)));
add([...run(3, straw), ...run(3, terrain.tallGrass), ...run(2, honeycomb), terrain.grate]);
add([bell], true);

const rows = tiles.length / SHEET_COLUMNS;
writeFileSync('content/dawn-bell/tilesets/abbey.png', sheetOf(tiles));
writeFileSync(
  'content/dawn-bell/tilesets/abbey.tsx',
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<tileset version="1.8" name="abbey" tilewidth="16" tileheight="16" tilecount="${tiles.length}" columns="${SHEET_COLUMNS}">`,
    ` <image source="abbey.png" width="${SHEET_COLUMNS * 16}" height="${rows * 16}"/>`,
    ...entries,
    ' <wangsets>',
    ...sets,
    ' </wangsets>',
    '</tileset>',
    '',
  ].join('\n'),
);
