// Draws the built-in tileset, for the renderer and for each game that carries a copy.
// Run with `npx tsx scripts/art/dungeon.ts`.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { FLOOR_COUNT, TILES, WALL_SHAPES } from '../../src/lib/render/dungeon-tiles';
import * as fixtures from './fixtures';
import { stack, type Art } from './pixels';
import * as props from './props';
import { run, sheetOf } from './sheet';
import * as terrain from './terrain';
import { tilesetXml } from './tileset';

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

const png = sheetOf(tiles);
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
