// Pools and plain doors. Both leave `needed` cells free for what is still to be placed.
import { toMillionths } from '../../model/decimal';
import type { Dressing } from '../../model/dressing';
import type { Random } from '../../model/random';
import type { FloorPlan } from '../plan';
import { ASIDE, KEPT, OFF_THE_WAY, TAKEN, WALL, type Site } from '../site';

const SPRINGS_TRIED = 24;

const canFlood = (site: Site, cell: number): boolean => !site.has(cell, OFF_THE_WAY | KEPT | TAKEN);

/** A cell in the open if there is one, else any that no way needs. */
function findSpring(site: Site, cells: Int32Array, random: Random): number | undefined {
  const tried = Array.from({ length: SPRINGS_TRIED }, () => random.pick(cells) ?? 0);
  const free = tried.filter((cell) => canFlood(site, cell));
  const isInTheOpen = (cell: number): boolean =>
    site.grid.offsets.every((step) => !site.has(cell + step, OFF_THE_WAY));
  const isSpare = (cell: number): boolean => canFlood(site, cell) && site.isSpare(cell);
  return (
    free.find(isInTheOpen) ??
    free.find(isSpare) ??
    cells.find(isSpare) ??
    free.find((cell) => site.canDoWithout(cell))
  );
}

function spread(site: Site, spring: number, size: number, random: Random): number[] {
  const pool: number[] = [];
  // A cell is listed once for each wet neighbor, so that bays fill before arms grow.
  for (const shore = [spring]; shore.length > 0 && pool.length < size;) {
    const cell = random.take(shore)!;
    if (!canFlood(site, cell) || (pool.length > 0 && !site.isSpare(cell))) continue;
    site.mark(cell, ASIDE);
    pool.push(cell);
    for (const side of site.sides) shore.push(cell + side);
  }
  return pool;
}

/** Nothing, if one of them found no place. */
export function placePools(
  site: Site,
  { pools }: FloorPlan,
  needed: number,
  random: Random,
): Dressing['pools'] | undefined {
  if (pools.length === 0) return [];
  const cells = site.cellsWithout(OFF_THE_WAY | TAKEN);
  let left = pools.reduce((sum, { count }) => sum + count, 0);
  // Pools take at most half of what is spare, so that a floor never becomes a lake.
  let spare = (cells.length - needed) >> 1;
  const made: Dressing['pools'] = [];
  for (const { terrain, tiles, count, size } of pools) {
    const wet: number[] = [];
    for (let i = 0; i < count; i++, left--) {
      const spring = findSpring(site, cells, random);
      if (spring === undefined) return undefined;
      const most = Math.max(1, Math.min(size, Math.floor(spare / left)));
      const pool = spread(site, spring, random.between((most + 1) >> 1, most), random);
      spare -= pool.length;
      wet.push(...pool);
    }
    if (terrain !== undefined && count > 0) site.lay(terrain, wet);
    made.push({ ...(tiles !== undefined && { tiles }), cells: wet });
  }
  return made;
}

/** Whether the floor beyond a cell is at least two cells deep and wide. */
function opensOut({ marks }: Site, cell: number, step: number, across: number): boolean {
  const [near, far] = [cell + step, cell + 2 * step];
  const isFloorAt = (side: number): boolean =>
    !((marks[near + side]! | marks[far]! | marks[far + side]!) & OFF_THE_WAY);
  return isFloorAt(across) || isFloorAt(-across);
}

/** A gap of one cell in a wall, with a room on at least one side. */
function isDoorway(site: Site, cell: number, along: number, across: number): boolean {
  const { marks } = site;
  return (
    (marks[cell - across]! & marks[cell + across]! & WALL) !== 0 &&
    !((marks[cell - along]! | marks[cell + along]!) & (OFF_THE_WAY | TAKEN)) &&
    (opensOut(site, cell, along, across) || opensOut(site, cell, -along, across))
  );
}

export function placeDoors(site: Site, { doors }: FloorPlan, needed: number, random: Random): void {
  if (doors === 0) return;
  const [cells, odds] = [site.cellsWithout(OFF_THE_WAY | TAKEN), toMillionths(doors)];
  let spare = cells.length - needed;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i]!;
    const fits = isDoorway(site, cell, 1, site.width) || isDoorway(site, cell, site.width, 1);
    if (fits && !site.has(cell, KEPT) && random.happens(odds) && spare-- > 0)
      site.add('door', cell);
  }
}
