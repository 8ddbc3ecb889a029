// Pools, plain doors and secret ones. All leave `needed` cells free for what is still to be placed.
import { toMillionths } from '../../model/decimal';
import type { Dressing } from '../../model/dressing';
import type { Random } from '../../model/random';
import type { FloorPlan } from '../plan';
import { ASIDE, HIDDEN, KEPT, OFF_PATH, TAKEN, WALL, type FloorDraft } from '../floor-draft';
import type { Lake } from './lakes';

const SPRINGS_TRIED = 24;

const canFlood = (draft: FloorDraft, cell: number): boolean =>
  !draft.has(cell, OFF_PATH | KEPT | TAKEN);

/** A cell in the open if there is one, else any that no way needs. */
function findSpring(draft: FloorDraft, cells: Int32Array, random: Random): number | undefined {
  const tried = Array.from({ length: SPRINGS_TRIED }, () => random.pick(cells) ?? 0);
  const free = tried.filter((cell) => canFlood(draft, cell));
  const isInTheOpen = (cell: number): boolean =>
    draft.grid.offsets.every((step) => !draft.has(cell + step, OFF_PATH));
  const isSpare = (cell: number): boolean => canFlood(draft, cell) && draft.isSpare(cell);
  return (
    free.find(isInTheOpen) ??
    free.find(isSpare) ??
    cells.find(isSpare) ??
    free.find((cell) => draft.canDoWithout(cell))
  );
}

function spread(draft: FloorDraft, spring: number, size: number, random: Random): number[] {
  const pool: number[] = [];
  // A cell is listed once for each wet neighbor, so that bays fill before arms grow.
  for (const shore = [spring]; shore.length > 0 && pool.length < size;) {
    const cell = random.take(shore)!;
    if (!canFlood(draft, cell) || (pool.length > 0 && !draft.isSpare(cell))) continue;
    draft.mark(cell, ASIDE);
    pool.push(cell);
    for (const side of draft.sides) shore.push(cell + side);
  }
  return pool;
}

/** The cells of each of the plan's pools, `lakes` being made already. Nothing, if one found no place. */
export function placePools(
  draft: FloorDraft,
  { pools }: FloorPlan,
  lakes: Lake[],
  needed: number,
  random: Random,
): Dressing['pools'] | undefined {
  if (pools.length === 0) return [];
  const cells = draft.cellsWithout(OFF_PATH | TAKEN);
  let left = pools.reduce((sum, { count, carves }) => sum + (carves ? 0 : count), 0);
  // Pools take at most half of what is spare, so that a floor never becomes a lake.
  let spare = (cells.length - needed) >> 1;
  const made: Dressing['pools'] = [];
  for (const entry of pools) {
    const { terrain, tiles, count, size, carves } = entry;
    const own = lakes.filter(({ pool }) => pool === entry);
    const wet = ([] as number[]).concat(...own.map(({ water }) => water));
    for (let i = 0; i < count && !carves; i++, left--) {
      const spring = findSpring(draft, cells, random);
      if (spring === undefined) return undefined;
      const most = Math.max(1, Math.min(size, Math.floor(spare / left)));
      const pool = spread(draft, spring, random.between((most + 1) >> 1, most), random);
      spare -= pool.length;
      wet.push(...pool);
    }
    if (terrain !== undefined && count > 0) draft.lay(terrain, wet);
    const bridges = {
      ...(entry.bridges !== undefined && { tiles: entry.bridges }),
      cells: own.flatMap((lake) => lake.bridges),
    };
    made.push({
      ...(tiles !== undefined && { tiles }),
      cells: wet,
      ...(bridges.cells.length > 0 && { bridges }),
    });
  }
  return made;
}

/** Whether the floor beyond a cell is at least two cells deep and wide. */
function opensOut({ marks }: FloorDraft, cell: number, step: number, across: number): boolean {
  const near = cell + step;
  const far = cell + 2 * step;
  const left = marks[near + across]! | marks[far + across]!;
  const right = marks[near - across]! | marks[far - across]!;
  return !(marks[far]! & OFF_PATH) && !(left & OFF_PATH && right & OFF_PATH);
}

/** A gap of one cell in a wall, with a room on at least one side. */
function isDoorway(draft: FloorDraft, cell: number, along: number, across: number): boolean {
  const { marks } = draft;
  return (
    (marks[cell - across]! & marks[cell + across]! & WALL) !== 0 &&
    !((marks[cell - along]! | marks[cell + along]!) & (OFF_PATH | TAKEN)) &&
    (opensOut(draft, cell, along, across) || opensOut(draft, cell, -along, across))
  );
}

const takesDoor = (draft: FloorDraft, cell: number): boolean =>
  (isDoorway(draft, cell, 1, draft.width) || isDoorway(draft, cell, draft.width, 1)) &&
  !draft.has(cell, KEPT);

/** Secret doors hide no more than this share of a floor. */
const MOST_HIDDEN = 0.25;

/** They hide shortcuts and side rooms, and never a cell that is kept, so no player has to search. */
export function placeSecretDoors(
  draft: FloorDraft,
  { secretDoors }: FloorPlan,
  needed: number,
  random: Random,
): void {
  if (secretDoors === 0) return;
  const cells = draft.cellsWithout(OFF_PATH).slice();
  const odds = toMillionths(secretDoors);
  let shown = cells.length;
  const leastShown = Math.max(needed + draft.objects.length, shown * (1 - MOST_HIDDEN));
  for (const door of cells) {
    if (!takesDoor(draft, door) || draft.has(door, TAKEN | HIDDEN) || !random.happens(odds))
      continue;
    draft.mark(door, HIDDEN);
    const { steps, cells: reached } = draft.flood(draft.start, OFF_PATH | HIDDEN);
    const isTooMuch = reached.length < leastShown;
    const behind: number[] = [];
    for (let i = 0; !isTooMuch && behind.length < shown - reached.length; i++)
      if (steps[cells[i]!]! < 0 && (cells[i] === door || !draft.has(cells[i]!, HIDDEN)))
        behind.push(cells[i]!);
    if (isTooMuch || behind.some((cell) => draft.has(cell, KEPT))) {
      draft.marks[door]! &= ~HIDDEN;
      continue;
    }
    for (const cell of behind) draft.mark(cell, HIDDEN);
    draft.add('secret-door', door);
    shown = reached.length;
  }
}

export function placeDoors(
  draft: FloorDraft,
  { doors }: FloorPlan,
  needed: number,
  random: Random,
): void {
  if (doors === 0) return;
  const cells = draft.cellsWithout(OFF_PATH | TAKEN);
  const odds = toMillionths(doors);
  let spare = cells.length - needed;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i]!;
    if (takesDoor(draft, cell) && random.happens(odds) && spare-- > 0) draft.add('door', cell);
  }
}
