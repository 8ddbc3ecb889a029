// Chooses built-in tiles for a map that has only solid cells and objects.
import { FORMAT } from '../engine';
import { own } from '../model/data';
import { classIn } from '../model/format';
import { scatter, smoothNoise } from '../model/hash';
import { SOLID, type LevelMap, type MapObject } from '../model/level-map';
import { AROUND, floorTile, LITTER_COUNT, TILES, wallTile } from './dungeon-tiles';

export type IsSolid = (x: number, y: number) => boolean;

export const solidIn =
  (map: LevelMap): IsSolid =>
  (x, y) =>
    (map.rows[y]?.[x] ?? SOLID) === SOLID;

const HANGINGS = [TILES.banner, TILES.chains, TILES.vines, TILES.vines];

/** Asked of the corners of cells. */
const isMossy = (x: number, y: number, salt: number): boolean => smoothNoise(x, y, salt) > 0.78;

function dressWall(isSolid: IsSolid, x: number, y: number, salt: number): number[] {
  if (AROUND.every(([dx, dy]) => !isSolid(x + dx, y + dy))) return [floorTile(x, y), TILES.pillar];
  const wall = wallTile((dx, dy) => isSolid(x + dx, y + dy));
  if (isSolid(x, y + 1) || !isSolid(x - 1, y) || !isSolid(x + 1, y)) return [wall];
  if ((x + y * 3) % 5 === 0) return [wall, TILES.torch];
  const hanging = HANGINGS[Math.floor(scatter(x, y, salt) * 24)];
  return hanging ? [wall, hanging] : [wall];
}

export const saltOf = ({ width, height, objects }: LevelMap): number =>
  width + height * 7 + (objects[0]?.x ?? 0) * 31;

/** The tiles of one cell, from the bottom up. `salt` makes one floor differ from the next. */
export function dressCell(isSolid: IsSolid, x: number, y: number, salt: number): number[] {
  if (isSolid(x, y)) return dressWall(isSolid, x, y, salt);
  const tiles = [floorTile(x, y)];
  const moss =
    +isMossy(x + 1, y, salt) |
    (+isMossy(x + 1, y + 1, salt) << 1) |
    (+isMossy(x, y + 1, salt) << 2) |
    (+isMossy(x, y, salt) << 3);
  if (moss) tiles.push(TILES.moss + moss);
  const luck = scatter(x, y, salt + 1);
  if (luck < 0.05) tiles.push(TILES.litter + Math.floor((luck / 0.05) * LITTER_COUNT));
  else if (luck > 0.6 && isSolid(x - 1, y) && isSolid(x, y - 1)) tiles.push(TILES.web);
  return tiles;
}

/** The tile for an object that is part of the building. Creatures, items and shapes have none. */
export function fixtureTile(
  object: MapObject,
  isSolid: IsSolid,
  isSwitched = false,
): number | undefined {
  // A wide door is turned as the wall is that it continues.
  const isInLine: IsSolid = (x, y) =>
    isSolid(x, y) || !!object.cells?.some((cell) => cell.x === x && cell.y === y);
  const name = classIn(FORMAT, object.class).tile?.(object, { isSolid: isInLine, isSwitched });
  return name === undefined ? name : own<number>(TILES, name);
}
