// Characters and the ways into branches. Nobody walks through one, so each stands where no way leads.
import type { DataMap } from '../../model/data';
import type { Random } from '../../model/random';
import { ASIDE, HIDDEN, KEPT, OFF_PATH, TAKEN, WALL, type FloorDraft } from '../floor-draft';

const CELLS_TRIED = 40;

/** How many of a cell's eight neighbors are open where it has a straight wall at its back. */
const AGAINST_A_WALL = 5;

function findCell(draft: FloorDraft, isAtStairs: boolean, random: Random): number | undefined {
  const fits = (cell: number): boolean =>
    !draft.has(cell, OFF_PATH | TAKEN | KEPT | HIDDEN) && draft.isSpare(cell);
  if (isAtStairs) return draft.flood(draft.stairs, WALL).cells.find(fits);
  const cells = draft.cellsWithout(OFF_PATH | TAKEN | KEPT | HIDDEN);
  const tried = Array.from({ length: cells.length && CELLS_TRIED }, () => random.pick(cells)!);
  const isAgainstWall = (cell: number): boolean =>
    draft.grid.offsets.filter((step) => !draft.has(cell + step, OFF_PATH | TAKEN)).length ===
    AGAINST_A_WALL;
  return (
    tried.find((cell) => fits(cell) && isAgainstWall(cell)) ?? tried.find(fits) ?? cells.find(fits)
  );
}

/** Returns whether there was a place, with a cell in front of it that stays open. */
export function placeObstacle(
  draft: FloorDraft,
  name: 'npc' | 'exit',
  properties: DataMap,
  isAtStairs: boolean,
  random: Random,
): boolean {
  const cell = findCell(draft, isAtStairs, random);
  if (cell === undefined) return false;
  const front = draft.sides.find((side) => !draft.has(cell + side, OFF_PATH | HIDDEN));
  if (front === undefined) return false;
  draft.add(name, cell, properties);
  draft.mark(cell, ASIDE | KEPT);
  draft.mark(cell + front, KEPT);
  return true;
}
