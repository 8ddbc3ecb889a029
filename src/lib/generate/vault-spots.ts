// The cells of a vault that something can be put on.
import { flood } from '../grid/flood';
import { classIn } from '../model/format';
import { cellsUnder, SOLID, type LevelMap, type MapObject } from '../model/level-map';
import { memoize } from '../model/memoize';
import type { Supplies } from './plan';

type Classes = Supplies['objects'];

/** Room for a ring of open floor, and a wall round that. */
const RIM = 2;

/** Those that a walk from outside gets to over plain ground, doors being open. The farthest come first. */
const freeCellsOf = memoize((vault: LevelMap, objects: Classes): number[] => {
  const { width, height, rows } = vault;
  const across = width + 2 * RIM;
  const padded = (x: number, y: number): number => (y + RIM) * across + x + RIM;
  const marks = new Uint8Array(across * (height + 2 * RIM)).fill(1);
  for (let y = -1; y <= height; y++)
    for (let x = -1; x <= width; x++) marks[padded(x, y)] = Number(rows[y]?.[x] === SOLID);
  for (const cell of Object.values(vault.terrain ?? {}).flat())
    marks[padded(cell % width, Math.floor(cell / width))] = 1;
  const taken = new Set<number>();
  for (const object of vault.objects) {
    const { shape, role, isSolid, isWayOut, passesForWall } = classIn({ objects }, object.class);
    if (shape === 'region' || role === 'marker') continue;
    const blocks = object.class === 'npc' || isWayOut || (isSolid && !passesForWall);
    for (const cell of cellsUnder(object).map(({ x, y }) => padded(x, y))) {
      taken.add(cell);
      if (blocks) marks[cell] = 1;
    }
  }
  const { cells, steps } = flood(marks, across, padded(-1, -1), 1);
  // The walk round the outside is no part of how far in a cell lies.
  const depths = new Map<number, number>();
  for (const cell of cells) {
    const [x, y] = [(cell % across) - RIM, Math.floor(cell / across) - RIM];
    const before = [-across, 1, across, -1].find((side) => steps[cell + side] === steps[cell]! - 1);
    if (rows[y]?.[x] !== undefined) depths.set(cell, 1 + (depths.get(cell + before!) ?? 0));
  }
  return [...depths]
    .filter(([cell, depth]) => depth > 1 && !taken.has(cell))
    .sort((a, b) => b[1] - a[1])
    .map(([cell]) => (Math.floor(cell / across) - RIM) * width + (cell % across) - RIM);
});

/** Each is `y * width + x` within the vault. With a `name`, only those in the areas that have it. */
export function spotsIn(vault: LevelMap, { objects }: Supplies, name?: string): number[] {
  const free = freeCellsOf(vault, objects);
  if (name === undefined) return free;
  const cellsOf = (area: MapObject) => cellsUnder(area).map(({ x, y }) => y * vault.width + x);
  const named = new Set(vault.objects.filter((one) => one.name === name).flatMap(cellsOf));
  return free.filter((cell) => named.has(cell));
}
