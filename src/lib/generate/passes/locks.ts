// Locks are made from the stairs backward. Each shuts off a part of what the hero can still reach,
// with the stairs or the last key in it, and its own key goes somewhere in the rest.
import { floorKey } from '../../model/floor-keys';
import { ASIDE, KEPT, LOCK, OFF_THE_WAY, TAKEN, WALL, type Site } from '../site';

/** All the ways into a part of the floor, which lie at one distance from the start. */
interface Cut {
  ways: number[];
  door: number;
  /** The step that leads in through the door. */
  inward: number;
  cost: number;
}

const CUTS_TRIED = 6;

/** A part this big feels like a place, and is worth a few more walls than a closet. */
const ROOMY = 40;

/** A cut may strand this many cells, which are then filled in. */
const MOST_STRANDED = 6;

const flanksOf = ({ width }: Site, door: number, inward: number): number[] =>
  Math.abs(inward) === 1 ? [door - width, door + width] : [door - 1, door + 1];

/** The best of the ways to keep as a door, and the walls that it takes to close the others. */
function cutAt(site: Site, ways: number[], isBehind: (cell: number) => boolean): Cut | undefined {
  const isFixed = (cell: number): boolean => site.has(cell, KEPT) && !site.has(cell, WALL);
  const fixed = ways.filter(isFixed);
  if (fixed.length > 1) return undefined;
  let best: Cut | undefined;
  for (const door of fixed.length > 0 ? fixed : ways) {
    for (const inward of site.sides) {
      if (!isBehind(door + inward) || isBehind(door - inward) || site.has(door, TAKEN)) continue;
      const line = [door - inward, door, door + inward];
      const flanks = flanksOf(site, door, inward);
      if (line.some((cell) => site.has(cell, OFF_THE_WAY | LOCK)) || flanks.some(isFixed)) continue;
      const walls = ways.length - 1 + flanks.filter((cell) => !site.has(cell, WALL)).length;
      const isMidCorridor = flanks.every((cell) => site.has(cell + inward, WALL));
      const cost = 4 * walls + (isMidCorridor ? 1 : 0);
      if (!best || cost < best.cost) best = { ways, door, inward, cost };
    }
  }
  return best;
}

/** Grows a part outward from `prize`, a step nearer the start each time. Cheapest first. */
function findCuts(site: Site, prize: number, locksLeft: number): Cut[] {
  const { steps, cells } = site.flood(site.start, WALL | LOCK);
  const fairShare = cells.length / (locksLeft + 1);
  const wanted = Math.min(ROOMY, fairShare / 2);
  const [BEHIND, WAY_IN] = [1, 2];
  const state = new Uint8Array(steps.length);
  const cuts: Cut[] = [];
  let [ways, size] = [[prize], 0];
  for (let far = steps[prize]!; far > 1 && (size <= fairShare || cuts.length === 0); far--) {
    const part = [...ways];
    ways = [];
    for (const cell of part) state[cell] = BEHIND;
    for (const cell of part) {
      for (let way = 0; way < 4; way++) {
        const next = cell + site.sides[way]!;
        if (steps[next]! < 0 || state[next]) continue;
        state[next] = steps[next]! >= far ? BEHIND : WAY_IN;
        (state[next] === BEHIND ? part : ways).push(next);
      }
    }
    size += part.length;
    const cut = cutAt(site, ways, (cell) => state[cell] === BEHIND);
    const misfit = size > fairShare ? size / fairShare : Math.max(0, 1 - size / wanted);
    if (cut) cuts.push({ ...cut, cost: cut.cost + 20 * misfit });
  }
  return cuts.sort((a, b) => a.cost - b.cost).slice(0, CUTS_TRIED);
}

/** Builds the cut's walls, unless they would strand a part of the floor. */
function build(site: Site, { ways, door, inward }: Cut): boolean {
  const walls = [...ways, ...flanksOf(site, door, inward)].filter(
    (cell) => cell !== door && !site.has(cell, WALL),
  );
  if (walls.length === 0) return true;
  for (const cell of walls) site.marks[cell] = WALL;
  const { steps } = site.flood(site.start, OFF_THE_WAY);
  const stranded = site.cellsWithout(OFF_THE_WAY).filter((cell) => steps[cell]! < 0);
  const isHarmless =
    stranded.length <= MOST_STRANDED &&
    !stranded.some((cell) => cell === door || site.has(cell, KEPT));
  for (const cell of isHarmless ? stranded : walls) site.marks[cell] = isHarmless ? WALL : 0;
  return isHarmless;
}

/** The free cell that makes for the longest walk from the start to the door. */
function hidingPlace(site: Site, door: number, inward: number): number | undefined {
  const fromDoor = site.flood(door - inward, OFF_THE_WAY | LOCK).steps.slice();
  const { cells, steps } = site.flood(site.start, OFF_THE_WAY | LOCK);
  let best: number | undefined;
  for (let i = 0, longest = -1; i < cells.length; i++) {
    const cell = cells[i]!;
    // Leaning away from the start leaves room for another lock in front of the key.
    const walk = 3 * steps[cell]! + 2 * fromDoor[cell]!;
    if (walk <= longest || site.has(cell, TAKEN | ASIDE)) continue;
    best = cell;
    longest = walk;
  }
  return best;
}

/** Returns whether every lock found a place. */
export function placeLocks(site: Site, count: number, level: string, floor: number): boolean {
  let prize: number | undefined = site.stairs;
  for (let lock = count; lock >= 1; lock--) {
    const cut: Cut | undefined = findCuts(site, prize, lock).find((one) => build(site, one));
    if (!cut) return false;
    const { door, inward } = cut;
    const key = floorKey(level, floor, lock);
    site.add('door', door, { key, consumes: true });
    site.mark(door, LOCK);
    for (const cell of [door - inward, door, door + inward]) site.mark(cell, KEPT);
    prize = hidingPlace(site, door, inward);
    if (prize === undefined) return false;
    site.add('item', prize, { ref: key });
    site.mark(prize, KEPT);
  }
  return true;
}
