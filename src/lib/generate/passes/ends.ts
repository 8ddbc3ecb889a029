// Where a floor begins and ends.
import type { Random } from '../../model/random';
import { ASIDE, KEPT, OFF_THE_WAY, WALL, type Site } from '../site';

const STARTS_TRIED = 12;

export interface StartWishes {
  /** How far vaults' monsters and traps should be. */
  radius: number;
  /** Takes the top left, which leaves the most room beyond the radius. */
  inCorner: boolean;
}

/** Returns whether the start is as far from harm as was wished. */
export function placeStart(site: Site, { radius, inCorner }: StartWishes, random: Random): boolean {
  const open = site.cellsWithout(OFF_THE_WAY);
  const hostile = site.objects
    .filter((object) => object.class === 'monster' || object.class === 'trap')
    .map((object) => site.grid.cellAt(object));
  const isSafe = (cell: number): boolean =>
    hostile.every((other) => site.gap(cell, other) > radius);
  const tried = inCorner
    ? [open[0]!]
    : Array.from({ length: STARTS_TRIED }, () => random.pick(open)!);
  if (site.stairs >= 0) {
    const { steps } = site.flood(site.stairs, WALL);
    tried.sort((a, b) => steps[b]! - steps[a]!);
  }
  site.start = tried.find(isSafe) ?? tried[0]!;
  site.add('start', site.start);
  site.mark(site.start, KEPT);
  return isSafe(site.start);
}

/** As far from the start as they can be without standing in the way of anything. */
export function placeStairs(site: Site): boolean {
  if (site.stairs >= 0) return true;
  const { cells, steps } = site.flood(site.start, OFF_THE_WAY);
  // No shortest path runs through a cell that has no farther neighbor.
  const isTip = (cell: number): boolean =>
    site.sides.every((s) => steps[cell + s]! <= steps[cell]!);
  const stairs = cells.findLast((cell) => !site.has(cell, KEPT) && isTip(cell));
  if (stairs === undefined) return false;
  const landing = site.sides.find((side) => steps[stairs + side] === steps[stairs]! - 1)!;
  site.stairs = stairs;
  site.add('stairs', stairs);
  site.mark(stairs, ASIDE | KEPT);
  site.mark(stairs + landing, KEPT);
  return true;
}
