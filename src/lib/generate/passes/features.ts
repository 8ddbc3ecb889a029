// Pools and plain doors. Both leave `needed` cells free for what is still to be placed.
import { toMillionths } from '../../model/decimal';
import type { Dressing } from '../../model/dressing';
import type { Random } from '../../model/random';
import type { FloorPlan } from '../plan';
import { ASIDE, KEPT, OFF_PATH, TAKEN, WALL, type FloorDraft } from '../floor-draft';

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

/** Nothing, if one of them found no place. */
export function placePools(
  draft: FloorDraft,
  { pools }: FloorPlan,
  needed: number,
  random: Random,
): Dressing['pools'] | undefined {
  if (pools.length === 0) return [];
  const cells = draft.cellsWithout(OFF_PATH | TAKEN);
  let left = pools.reduce((sum, { count }) => sum + count, 0);
  // Pools take at most half of what is spare, so that a floor never becomes a lake.
  let spare = (cells.length - needed) >> 1;
  const made: Dressing['pools'] = [];
  for (const { terrain, tiles, count, size } of pools) {
    const wet: number[] = [];
    for (let i = 0; i < count; i++, left--) {
      const spring = findSpring(draft, cells, random);
      if (spring === undefined) return undefined;
      const most = Math.max(1, Math.min(size, Math.floor(spare / left)));
      const pool = spread(draft, spring, random.between((most + 1) >> 1, most), random);
      spare -= pool.length;
      wet.push(...pool);
    }
    if (terrain !== undefined && count > 0) draft.lay(terrain, wet);
    made.push({ ...(tiles !== undefined && { tiles }), cells: wet });
  }
  return made;
}

/** Whether the floor beyond a cell is at least two cells deep and wide. */
function opensOut({ marks }: FloorDraft, cell: number, step: number, across: number): boolean {
  const near = cell + step;
  const far = cell + 2 * step;
  const isFloorAt = (side: number): boolean =>
    !((marks[near + side]! | marks[far]! | marks[far + side]!) & OFF_PATH);
  return isFloorAt(across) || isFloorAt(-across);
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
    const fits = isDoorway(draft, cell, 1, draft.width) || isDoorway(draft, cell, draft.width, 1);
    if (fits && !draft.has(cell, KEPT) && random.happens(odds) && spare-- > 0)
      draft.add('door', cell);
  }
}
