// Where a floor begins and ends.
import type { Random } from '../../model/random';
import { ASIDE, KEPT, OFF_PATH, WALL, type FloorDraft } from '../floor-draft';

const STARTS_TRIED = 12;

export interface StartWishes {
  /** How far vaults' monsters and traps should be. */
  radius: number;
  /** Takes the top left, which leaves the most room beyond the radius. */
  inCorner: boolean;
}

/** Returns whether the start is as far from harm as was wished. */
export function placeStart(
  draft: FloorDraft,
  { radius, inCorner }: StartWishes,
  random: Random,
): boolean {
  const open = draft.cellsWithout(OFF_PATH);
  const hostile = draft.objects
    .filter((object) => object.class === 'monster' || object.class === 'trap')
    .map((object) => draft.grid.cellAt(object));
  const isSafe = (cell: number): boolean =>
    hostile.every((other) => draft.gap(cell, other) > radius);
  const tried = inCorner
    ? [open[0]!]
    : Array.from({ length: STARTS_TRIED }, () => random.pick(open)!);
  if (draft.stairs >= 0) {
    const { steps } = draft.flood(draft.stairs, WALL);
    tried.sort((a, b) => steps[b]! - steps[a]!);
  }
  draft.start = tried.find(isSafe) ?? tried[0]!;
  draft.add('start', draft.start);
  draft.mark(draft.start, KEPT);
  return isSafe(draft.start);
}

/** As far from the start as they can be without standing in the way of anything. */
export function placeStairs(draft: FloorDraft): boolean {
  if (draft.stairs >= 0) return true;
  const { cells, steps } = draft.flood(draft.start, OFF_PATH);
  // No shortest path runs through a cell that has no farther neighbor.
  const isTip = (cell: number): boolean =>
    draft.sides.every((s) => steps[cell + s]! <= steps[cell]!);
  const stairs = cells.findLast((cell) => !draft.has(cell, KEPT) && isTip(cell));
  if (stairs === undefined) return false;
  const landing = draft.sides.find((side) => steps[stairs + side] === steps[stairs]! - 1)!;
  draft.stairs = stairs;
  draft.add('stairs', stairs);
  draft.mark(stairs, ASIDE | KEPT);
  draft.mark(stairs + landing, KEPT);
  return true;
}
