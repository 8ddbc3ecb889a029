// Where things are on the built-in sheet. scripts/art/ draws the sheet from this same plan.
import { scatter } from '../model/hash';

export const TILE_SIZE = 16;
export const SHEET_COLUMNS = 16;

export const FLOOR_COUNT = 8;
export const LITTER_COUNT = 8;
export const FLAME_FRAMES = 3;
export const FLAME_MS = 160;

/** The id of each tile, or of the first of a run. */
export const TILES = {
  floor: 0,
  litter: 8,
  door: 16,
  lockedDoor: 17,
  sideDoor: 18,
  lockedSideDoor: 19,
  stairs: 20,
  exit: 21,
  goal: 22,
  start: 23,
  torch: 24,
  banner: 27,
  chains: 28,
  vines: 29,
  web: 30,
  candles: 31,
  wall: 32,
  pillar: 79,
  water: 80,
  ripple: 96,
  moss: 112,
  carpet: 128,
  brazier: 144,
  barrel: 147,
  crate: 148,
  statue: 149,
  tomb: 150,
  shelf: 151,
  planks: 152,
  dirt: 154,
  marble: 156,
  grate: 158,
  rune: 159,
  checkpoint: 160,
  sign: 161,
  wallSign: 162,
  chest: 163,
  openChest: 164,
  lever: 165,
  pulledLever: 166,
  plate: 167,
  pressedPlate: 168,
  trap: 169,
  sprungTrap: 170,
  block: 171,
  sealedDoor: 172,
  sealedSideDoor: 173,
  openDoor: 174,
  openSideDoor: 175,
  lava: 176,
  ice: 180,
  tallGrass: 184,
  launchPad: 187,
  rocket: 188,
  /** Three tiles, from the nose down. */
  tallRocket: 189,
} as const;

/** The eight neighbors, clockwise from north, which is also the order of a Wang id. */
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** A corner counts only between two sides, which leaves 47 shapes of the 256. */
function withoutLooseCorners(mask: number): number {
  const sides = mask & 0b01010101;
  return sides | (mask & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

const MASKS = Array.from({ length: 256 }, (_, mask) => withoutLooseCorners(mask));

/** For each wall tile, a bit for each neighbor that it joins. */
export const WALL_SHAPES = MASKS.filter((shape, mask) => shape === mask);

const WALL_TILES = MASKS.map((shape) => TILES.wall + WALL_SHAPES.indexOf(shape));

export function wallTile(isWall: (dx: number, dy: number) => boolean): number {
  return WALL_TILES[AROUND.reduce((mask, [dx, dy], i) => mask | (+isWall(dx, dy) << i), 0)]!;
}

/** Plain flagstones come first on the sheet, and are picked more often than worn ones. */
export const floorTile = (x: number, y: number): number =>
  TILES.floor + Math.floor(scatter(x, y, 0) ** 2 * FLOOR_COUNT);
