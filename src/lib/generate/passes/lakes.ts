// Pools that carve: each cuts through rock and rooms alike, and bridges join the land that it parts.
import FlatQueue from 'flatqueue';
import { smoothNoise } from '../../model/hash';
import type { Random } from '../../model/random';
import { ASIDE, KEPT, OFF_PATH, VAULT, WALL, type FloorDraft } from '../floor-draft';
import { lakeArea, sum, type FloorPlan } from '../plan';
import { buildBridges, shoresOf } from './bridges';
import { reconnect } from './digging';

const SPRINGS_TRIED = 10;

/** Lakes cover at least this share of what was asked for. */
const LEAST_COVERED = 0.8;

/** A lake first grows to this share, which leaves some for the scraps of land that it cuts off. */
const FIRST_GROWTH = 0.9;

/** Land of fewer cells is not worth a bridge. */
const SMALLEST_SHORE = 12;

export class Lake {
  /** With those that bridges have since taken. */
  readonly cells: number[] = [];
  private readonly rim = new FlatQueue<number>();
  private readonly met = new Set<number>();
  private readonly heightAt: (cell: number) => number;

  constructor(
    private readonly draft: FloorDraft,
    readonly pool: FloorPlan['pools'][number],
    readonly spring: number,
    random: Random,
  ) {
    const middle = draft.grid.pointOf(spring);
    const radius = Math.sqrt(pool.size / 3);
    const stretch = random.between(70, 160) / 100;
    const slant = random.between(-50, 50) / 100;
    const salt = random.between(0, 0xffff);
    // It fills a slanted oval bowl, with bumps that are in scale with it.
    this.heightAt = (cell) => {
      const x = cell % draft.width;
      const y = (cell - x) / draft.width;
      const down = (y - middle.y) / radius;
      const across = (x - middle.x) / radius + slant * down;
      const bowl = Math.sqrt((across * across) / stretch + down * down * stretch);
      return bowl + 0.9 * smoothNoise((5 * x) / radius, (5 * y) / radius, salt);
    };
    this.rim.push(spring, 0);
  }

  get water(): number[] {
    return this.cells.filter((cell) => this.draft.has(cell, ASIDE));
  }

  get bridges(): number[] {
    return this.cells.filter((cell) => !this.draft.has(cell, ASIDE));
  }

  growTo(size: number, mayTake: (cell: number) => boolean): void {
    const { draft, rim } = this;
    for (let left = size - this.water.length, cell; left > 0 && (cell = rim.pop()) !== undefined;) {
      if (draft.isEdge(cell) || draft.has(cell, VAULT | KEPT) || !mayTake(cell)) continue;
      this.flood(cell);
      left--;
    }
  }

  flood(cell: number): void {
    const { draft, met } = this;
    draft.marks[cell] = ASIDE | KEPT;
    this.cells.push(cell);
    for (const side of draft.sides)
      if (!draft.has(cell + side, KEPT) && met.size < met.add(cell + side).size)
        this.rim.push(cell + side, this.heightAt(cell + side));
  }

  touches(cells: number[]): boolean {
    return cells.some((cell) => this.met.has(cell));
  }
}

/** An open cell with room round it, away from the edge and from other lakes. */
function findSpring(draft: FloorDraft, size: number, lakes: Lake[], random: Random) {
  const open = draft.cellsWithout(OFF_PATH | KEPT);
  const reach = Math.sqrt(size / 2);
  const roomAt = (cell: number): number => {
    const { x, y } = draft.grid.pointOf(cell);
    const gaps = lakes.map(({ spring }) => draft.gap(cell, spring) / 2.5);
    return Math.min(reach, x, y, draft.width - 1 - x, draft.height - 1 - y, ...gaps);
  };
  const tried = Array.from({ length: open.length && SPRINGS_TRIED }, () => random.pick(open)!);
  return tried.sort((a, b) => roomAt(b) - roomAt(a))[0];
}

/** Floods the scraps of land that are cut off, or fills them in, and returns the land that is left. */
function withoutScraps(draft: FloorDraft, lakes: Lake[]): number[][] {
  const shores = shoresOf(draft).sort((a, b) => b.length - a.length);
  return shores.filter((cells, index) => {
    if (index === 0 || cells.length >= SMALLEST_SHORE || cells.some((one) => draft.has(one, KEPT)))
      return true;
    const lake = lakes.find(
      (one) => one.cells.length + cells.length <= one.pool.size && one.touches(cells),
    );
    for (const cell of cells)
      if (lake) lake.flood(cell);
      else draft.marks[cell] = WALL;
    return false;
  });
}

/** Nothing, if they found too little room. */
export function carveLakes(draft: FloorDraft, plan: FloorPlan, random: Random): Lake[] | undefined {
  const lakes: Lake[] = [];
  for (const pool of plan.pools)
    for (let left = pool.carves ? pool.count : 0; left > 0; left--) {
      const spring = findSpring(draft, pool.size, lakes, random);
      if (spring === undefined) return undefined;
      const lake = new Lake(draft, pool, spring, random);
      lake.growTo(Math.ceil(FIRST_GROWTH * pool.size), () => true);
      lakes.push(lake);
    }
  const shores = withoutScraps(draft, lakes);
  if (shores.length === 0) return undefined;
  const water = ([] as number[]).concat(...lakes.map(({ cells }) => cells));
  if (!buildBridges(draft, shores, water)) reconnect(draft);
  for (const lake of lakes)
    lake.growTo(lake.pool.size, (cell) => draft.has(cell, WALL) || draft.isSpare(cell));
  const isMet = plan.pools.every((pool) => {
    const covered = sum(lakes.map((lake) => (lake.pool === pool ? lake.water.length : 0)));
    return covered >= LEAST_COVERED * lakeArea({ pools: [pool] });
  });
  return isMet && draft.cellsWithout(OFF_PATH).length > 0 ? lakes : undefined;
}

/** Whether no wall that has been built since has shut a lake off. */
export function areInReach(draft: FloorDraft, lakes: Lake[]): boolean {
  if (lakes.length === 0) return true;
  const { steps } = draft.flood(draft.start, WALL);
  return lakes.every(({ cells }) => cells.every((cell) => steps[cell]! >= 0));
}
