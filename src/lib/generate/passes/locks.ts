// Locks are made from the stairs backward. Each shuts off a part of what the hero can still reach,
// with the stairs or the last key in it, and its own key goes somewhere in the rest.
import { lacks } from '../../grid/flood';
import { scratchList } from '../../grid/scratch';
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

const [BEHIND, WAY_IN] = [1, 2];

/** The step from a door to the walls on either side of it. */
const flankOf = ({ width }: Site, inward: number): number => (Math.abs(inward) === 1 ? width : 1);

const isFixed = (site: Site, cell: number): boolean => (site.marks[cell]! & (KEPT | WALL)) === KEPT;

/** The best of the ways to keep as a door, and the walls that it takes to close the others. */
function cutAt(site: Site, ways: number[], state: Uint8Array): Cut | undefined {
  const { marks, sides } = site;
  const fixed = ways.filter((cell) => isFixed(site, cell));
  if (fixed.length > 1) return undefined;
  let best: Cut | undefined;
  for (const door of fixed.length > 0 ? fixed : ways) {
    for (let way = 0; way < 4; way++) {
      const inward = sides[way]!;
      if (state[door + inward] !== BEHIND || state[door - inward] === BEHIND) continue;
      const line = marks[door - inward]! | marks[door]! | marks[door + inward]!;
      if (line & (OFF_THE_WAY | LOCK) || site.has(door, TAKEN)) continue;
      const left = door - flankOf(site, inward);
      const right = door + flankOf(site, inward);
      if (isFixed(site, left) || isFixed(site, right)) continue;
      const walls = ways.length - 1 + lacks(marks[left]!, WALL) + lacks(marks[right]!, WALL);
      const isMidCorridor = site.has(left + inward, WALL) && site.has(right + inward, WALL);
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
  const state = new Uint8Array(steps.length);
  const cuts: Cut[] = [];
  let [ways, size] = [[prize], 0];
  for (let far = steps[prize]!; far > 1 && (size <= fairShare || cuts.length === 0); far--) {
    const part = ways.slice();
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
    const cut = cutAt(site, ways, state);
    const misfit = size > fairShare ? size / fairShare : Math.max(0, 1 - size / wanted);
    if (cut) {
      cut.cost += 20 * misfit;
      // Only the cheapest few are tried.
      const place = cuts.findLastIndex(({ cost }) => cost <= cut.cost) + 1;
      if (place < CUTS_TRIED) cuts.splice(place, 0, cut);
    }
  }
  return cuts.slice(0, CUTS_TRIED);
}

/** Builds the cut's walls, unless they would strand a part of the floor. */
function build(site: Site, { ways, door, inward }: Cut): boolean {
  const flank = flankOf(site, inward);
  const walls = [...ways, door - flank, door + flank].filter(
    (cell) => cell !== door && !site.has(cell, WALL),
  );
  if (walls.length === 0) return true;
  for (const cell of walls) site.marks[cell] = WALL;
  const { steps, cells } = site.flood(site.start, OFF_THE_WAY);
  const open = site.cellsWithout(OFF_THE_WAY);
  if (open.length === cells.length) return true;
  const isFew = open.length - cells.length <= MOST_STRANDED;
  const stranded = isFew ? open.filter((cell) => steps[cell]! < 0) : [];
  const isHarmless = isFew && !stranded.some((cell) => cell === door || site.has(cell, KEPT));
  for (const cell of isHarmless ? stranded : walls) site.marks[cell] = isHarmless ? WALL : 0;
  return isHarmless;
}

const doorSteps = scratchList(Int32Array);

/** The free cell that makes for the longest walk from the start to the door. */
function hidingPlace(site: Site, door: number, inward: number): number | undefined {
  const fromDoor = doorSteps(site.marks.length);
  fromDoor.set(site.flood(door - inward, OFF_THE_WAY | LOCK).steps);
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
