// Draws the built-in tileset, for the renderer and for each game that carries a copy.
// Run with `npx tsx scripts/art/dungeon.ts`.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import {
  FLOOR_COUNT,
  SHEET_COLUMNS,
  TILE_SIZE,
  TILES,
  WALL_SHAPES,
} from '../../src/lib/render/dungeon-tiles';
import * as fixtures from './fixtures';
import { stack, type Art } from './pixels';
import * as props from './props';
import * as terrain from './terrain';
import { tilesetXml } from './tileset';

const run = (length: number, draw: (index: number) => Art): Art[] =>
  Array.from({ length }, (_, index) => draw(index));

const ART: Record<keyof typeof TILES, Art | Art[]> = {
  ...props,
  ...fixtures,
  floor: run(FLOOR_COUNT, terrain.floor),
  lockedDoor: stack(props.padlock, props.door),
  lockedSideDoor: stack(props.padlock, props.sideDoor),
  torch: props.torches,
  brazier: props.braziers,
  wall: WALL_SHAPES.map(terrain.wall),
  water: run(16, (corners) => terrain.water(corners, 0)),
  ripple: run(16, (corners) => terrain.water(corners, 1)),
  moss: run(16, terrain.moss),
  carpet: run(16, terrain.carpet),
  planks: run(2, terrain.planks),
  dirt: run(2, terrain.dirt),
  marble: run(2, terrain.marble),
  grate: terrain.grate,
  lava: run(4, terrain.lava),
  ice: run(4, terrain.ice),
  tallGrass: run(3, terrain.tallGrass),
  launchPad: terrain.launchPad,
};

const tiles: Art[] = [];
for (const name of Object.keys(TILES) as (keyof typeof TILES)[]) {
  [ART[name]].flat().forEach((art, index) => (tiles[TILES[name] + index] = art));
}

const sheet = new PNG({
  width: SHEET_COLUMNS * TILE_SIZE,
  height: (tiles.length / SHEET_COLUMNS) * TILE_SIZE,
});
for (let y = 0; y < sheet.height; y++) {
  for (let x = 0; x < sheet.width; x++) {
    const id = Math.floor(y / TILE_SIZE) * SHEET_COLUMNS + Math.floor(x / TILE_SIZE);
    const color = tiles[id]!(x % TILE_SIZE, y % TILE_SIZE) ?? '#00000000';
    sheet.data.write(color.slice(1).padEnd(8, 'f'), (y * sheet.width + x) * 4, 'hex');
  }
}

const png = PNG.sync.write(sheet, { filterType: 0, deflateStrategy: 0 });
const xml = tilesetXml(tiles.length);
writeFileSync('src/lib/render/art/dungeon.png', png);
// Under src/, the ending .tsx would be taken for TypeScript.
writeFileSync('src/lib/render/art/dungeon.xml', xml);
for (const game of readdirSync('content')) {
  const copy = `content/${game}/tilesets/dungeon`;
  if (!existsSync(`${copy}.tsx`)) continue;
  writeFileSync(`${copy}.png`, png);
  writeFileSync(`${copy}.tsx`, xml);
}
