// Locks are made from the stairs backward. Each shuts off a part of what the hero can still reach,
// with the stairs or the last key in it, and its own key goes somewhere in the rest.
import { lacks } from '../../grid/flood';
import { scratchList } from '../../grid/scratch';
import { floorKey } from '../../model/floor-keys';
import { ASIDE, KEPT, LOCK, OFF_PATH, TAKEN, WALL, type FloorDraft } from '../floor-draft';

/** All the ways into a part of the floor, which lie at one distance from the start. */
interface Cut {
  openings: number[];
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

const BEHIND = 1;
const WAY_IN = 2;

/** The step from a door to the walls on either side of it. */
const flankOf = ({ width }: FloorDraft, inward: number): number =>
  Math.abs(inward) === 1 ? width : 1;

const isFixed = (draft: FloorDraft, cell: number): boolean =>
  (draft.marks[cell]! & (KEPT | WALL)) === KEPT;

/** The best of the ways to keep as a door, and the walls that it takes to close the others. */
function cutAt(draft: FloorDraft, openings: number[], state: Uint8Array): Cut | undefined {
  const { marks, sides } = draft;
  const fixed = openings.filter((cell) => isFixed(draft, cell));
  if (fixed.length > 1) return undefined;
  let best: Cut | undefined;
  for (const door of fixed.length > 0 ? fixed : openings) {
    for (let direction = 0; direction < 4; direction++) {
      const inward = sides[direction]!;
      if (state[door + inward] !== BEHIND || state[door - inward] === BEHIND) continue;
      const line = marks[door - inward]! | marks[door]! | marks[door + inward]!;
      if (line & (OFF_PATH | LOCK) || draft.has(door, TAKEN)) continue;
      const left = door - flankOf(draft, inward);
      const right = door + flankOf(draft, inward);
      if (isFixed(draft, left) || isFixed(draft, right)) continue;
      const walls = openings.length - 1 + lacks(marks[left]!, WALL) + lacks(marks[right]!, WALL);
      const isMidCorridor = draft.has(left + inward, WALL) && draft.has(right + inward, WALL);
      const cost = 4 * walls + (isMidCorridor ? 1 : 0);
      if (!best || cost < best.cost) best = { openings, door, inward, cost };
    }
  }
  return best;
}

/** Grows a part outward from `prize`, a step nearer the start each time. Cheapest first. */
function findCuts(draft: FloorDraft, prize: number, locksLeft: number): Cut[] {
  const { steps, cells } = draft.flood(draft.start, WALL | LOCK);
  const fairShare = cells.length / (locksLeft + 1);
  const wanted = Math.min(ROOMY, fairShare / 2);
  const state = new Uint8Array(steps.length);
  const cuts: Cut[] = [];
  let openings = [prize];
  let size = 0;
  for (let far = steps[prize]!; far > 1 && (size <= fairShare || cuts.length === 0); far--) {
    const part = openings.slice();
    openings = [];
    for (const cell of part) state[cell] = BEHIND;
    for (const cell of part) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + draft.sides[direction]!;
        if (steps[next]! < 0 || state[next]) continue;
        state[next] = steps[next]! >= far ? BEHIND : WAY_IN;
        (state[next] === BEHIND ? part : openings).push(next);
      }
    }
    size += part.length;
    const cut = cutAt(draft, openings, state);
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
function build(draft: FloorDraft, { openings, door, inward }: Cut): boolean {
  const flank = flankOf(draft, inward);
  const walls = [...openings, door - flank, door + flank].filter(
    (cell) => cell !== door && !draft.has(cell, WALL),
  );
  if (walls.length === 0) return true;
  for (const cell of walls) draft.marks[cell] = WALL;
  const { steps, cells } = draft.flood(draft.start, OFF_PATH);
  const open = draft.cellsWithout(OFF_PATH);
  if (open.length === cells.length) return true;
  const isFew = open.length - cells.length <= MOST_STRANDED;
  const stranded = isFew ? open.filter((cell) => steps[cell]! < 0) : [];
  const isHarmless = isFew && !stranded.some((cell) => cell === door || draft.has(cell, KEPT));
  for (const cell of isHarmless ? stranded : walls) draft.marks[cell] = isHarmless ? WALL : 0;
  return isHarmless;
}

const doorSteps = scratchList(Int32Array);

/** The free cell that makes for the longest walk from the start to the door. */
function hidingPlace(draft: FloorDraft, door: number, inward: number): number | undefined {
  const fromDoor = doorSteps(draft.marks.length);
  fromDoor.set(draft.flood(door - inward, OFF_PATH | LOCK).steps);
  const { cells, steps } = draft.flood(draft.start, OFF_PATH | LOCK);
  let best: number | undefined;
  for (let i = 0, longest = -1; i < cells.length; i++) {
    const cell = cells[i]!;
    // Leaning away from the start leaves room for another lock in front of the key.
    const walk = 3 * steps[cell]! + 2 * fromDoor[cell]!;
    if (walk <= longest || draft.has(cell, TAKEN | ASIDE)) continue;
    best = cell;
    longest = walk;
  }
  return best;
}

/** Returns whether every lock found a place. */
export function placeLocks(
  draft: FloorDraft,
  count: number,
  level: string,
  floor: number,
): boolean {
  let prize: number | undefined = draft.stairs;
  for (let lock = count; lock >= 1; lock--) {
    const cut: Cut | undefined = findCuts(draft, prize, lock).find((one) => build(draft, one));
    if (!cut) return false;
    const { door, inward } = cut;
    const key = floorKey(level, floor, lock);
    draft.add('door', door, { key, consumes: true });
    draft.mark(door, LOCK);
    for (const cell of [door - inward, door, door + inward]) draft.mark(cell, KEPT);
    prize = hidingPlace(draft, door, inward);
    if (prize === undefined) return false;
    draft.add('item', prize, { ref: key });
    draft.mark(prize, KEPT);
  }
  return true;
}
