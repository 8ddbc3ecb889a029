// Draws the built-in outdoor tileset. Run with `npx tsx scripts/art/outdoors.ts`.
import { writeFileSync } from 'node:fs';
import { SHEET_COLUMNS, TILE_SIZE, WALL_SHAPES } from '../../src/lib/render/dungeon-tiles';
import { createProperties, createTile, createTileset, NO_PROPERTIES } from '../../src/lib/tiled';
import { writeTileset, type Tile, type WangSet } from '../../src/lib/tiled';
import * as buildings from './outdoors/buildings';
import * as ground from './outdoors/ground';
import * as heights from './outdoors/heights';
import { ALL_ROUND, NORTH_SIDE, SOUTH_SIDE } from './outdoors/shapes';
import type { Art } from './pixels';
import { run, sheetOf } from './sheet';

const RIPPLE_MS = 640;
const ROOFS = { Houses: '#c2573f', Manors: '#5f759c' };

/** The layer of a new map that a tile belongs on, and whether it is solid. */
type Use = readonly [layer: string, isSolid: boolean];
const FLOOR: Use = ['Floor', false];
const COVER: Use = ['Cover', false];
// Not on a layer called Walls, whose name would make a bridge or a door solid too.
const SOLID: Use = ['Props', true];
const OPEN: Use = ['Props', false];

const arts: Art[] = [];
const tiles: Tile[] = [];
const wangSets: WangSet[] = [];

function add([layer, isSolid]: Use, drawings: Art[], probability = 1): number[] {
  return drawings.map((art) => {
    const id = arts.push(art) - 1;
    const properties = createProperties({ layer });
    tiles.push(createTile({ id, class: isSolid ? 'wall' : '', properties, probability }));
    return id;
  });
}

/** Each tile comes with a bit for each neighbor that it joins. The first joins none. */
function addTerrain(name: string, color: string, type: string, joined: [number, number][]): void {
  const [[tile = 0] = [], ...rest] = joined;
  const described = { name, tile, class: '', properties: NO_PROPERTIES };
  wangSets.push({
    ...described,
    type,
    colors: [{ ...described, color, probability: 1 }],
    tiles: rest.map(([tileId, shape]) => ({ tileId, wangId: run(8, (bit) => (shape >> bit) & 1) })),
  });
}

/** Three rows: all the shapes of a patch, and a second look for its middle. Gives the first id. */
function addPatch(
  name: string,
  color: string,
  use: Use,
  draw: (shape: number, variant: number) => Art,
  features: [number, number][] = [],
): number {
  const ids = add(use, shapesOf(draw));
  const joined = ids.map((id, at): [number, number] => [id, WALL_SHAPES[at] ?? ALL_ROUND]);
  addTerrain(name, color, 'mixed', [...joined, ...features]);
  return ids[0]!;
}

const shapesOf = (draw: (shape: number, variant: number) => Art): Art[] => [
  ...WALL_SHAPES.map((shape) => draw(shape, 0)),
  draw(ALL_ROUND, 1),
];

add(FLOOR, ground.grass);
add(OPEN, ground.flowers);
add(SOLID, [
  buildings.bush,
  buildings.boulder,
  buildings.stump,
  buildings.well,
  buildings.signpost,
]);
add(SOLID, [heights.oak, heights.autumnOak, heights.pine]);
add(OPEN, [ground.bridge(true), ground.bridge(false)]);

/** A terrain's brush never picks such a tile, but joins up with one that was put there. */
const feature = (use: Use, art: Art, shape: number): [number, number] => [
  add(use, [art], 0)[0]!,
  shape,
];
const cave = feature(OPEN, heights.cave, SOUTH_SIDE);
const houses = Object.entries(ROOFS).map(([name, color]) => ({
  name,
  color,
  features: [
    feature(OPEN, buildings.doorway(color), SOUTH_SIDE),
    feature(SOLID, buildings.chimney(color), NORTH_SIDE),
  ],
}));
while (arts.length % SHEET_COLUMNS !== 0) arts.push(() => undefined);

addPatch('Forest', '#3c8045', SOLID, (shape, variant) =>
  heights.forest(shape, variant ? heights.pine : heights.oak),
);
addPatch('Road', '#cfae78', COVER, ground.road);
const water = addPatch('Water', '#4696c6', SOLID, (shape, variant) =>
  ground.water(shape, 0, variant),
);
addPatch('Peaks', '#9a8878', SOLID, heights.mountain, [cave]);
for (const { name, color, features } of houses)
  addPatch(name, color, SOLID, (shape) => buildings.house(shape, color), features);
addPatch('Wheat', '#f0c85c', COVER, ground.field);

const sidesAsShape = (sides: number): number =>
  run(4, (bit) => ((sides >> bit) & 1) << (2 * bit)).reduce((a, b) => a | b);
const fences = add(SOLID, run(16, buildings.fence));
addTerrain(
  'Fence',
  '#96643a',
  'edge',
  fences.map((id, sides) => [id, sidesAsShape(sides)]),
);

const ripples = add(
  SOLID,
  shapesOf((shape, variant) => ground.water(shape, 1, variant)),
);

function animated(tile: Tile): Tile {
  const ripple = ripples[tile.id - water];
  if (ripple === undefined) return tile;
  return {
    ...tile,
    animation: [tile.id, ripple].map((tileId) => ({ tileId, duration: RIPPLE_MS })),
  };
}

const [width, height] = [SHEET_COLUMNS * TILE_SIZE, (arts.length / SHEET_COLUMNS) * TILE_SIZE];
const tileset = createTileset({
  ...{ name: 'outdoors', tileWidth: TILE_SIZE, tileHeight: TILE_SIZE },
  ...{ columns: SHEET_COLUMNS, tileCount: arts.length, wangSets },
  image: { source: 'outdoors.png', width, height },
  tiles: new Map(tiles.map((tile) => [tile.id, animated(tile)])),
});
writeFileSync('src/lib/render/art/outdoors.png', sheetOf(arts));
// Under src/, the ending .tsx would be taken for TypeScript.
writeFileSync('src/lib/render/art/outdoors.xml', writeTileset(tileset, 'xml'));
