// Monsters, traps and items, each on a cell of its own.
import type { DataMap } from '../../model/data';
import type { Random } from '../../model/random';
import { boostOf, type FloorPlan } from '../plan';
import { ASIDE, LOCK, OFF_PATH, TAKEN, VAULT, WALL, type FloorDraft } from '../floor-draft';
import { drawFrom, type Pack } from './draw';

/** Where a generator names no radius, this one is kept while there is room. */
export const USUAL_RADIUS = 6;

/** How far a pack spreads from its leader before the rest go elsewhere. */
const CELLS_SEARCHED = 200;

type Wish = (cell: number) => boolean;

/** The nearest cell that a walk from `from` finds, without passing a lock. */
function nearest(draft: FloorDraft, from: number, wish: Wish): number | undefined {
  const seen = new Set([from]);
  for (const cell of seen) {
    if (wish(cell)) return cell;
    for (const side of seen.size < CELLS_SEARCHED ? draft.sides : [])
      if (!draft.has(cell + side, WALL | LOCK)) seen.add(cell + side);
  }
  return undefined;
}

/** The cells of the stairs' own vault that something may be put on, nearest first. */
function besideStairs(draft: FloorDraft): number[] {
  if (!draft.has(draft.stairs, VAULT)) return [];
  const used = new Set([...draft.terrain.values()].flat());
  for (const object of draft.objects) used.add(draft.grid.cellAt(object));
  return [...draft.sides]
    .map((side) => draft.stairs + side)
    .filter((cell) => draft.has(cell, ASIDE) && !used.has(cell));
}

/** Returns whether everything found a place. */
export function stock(
  draft: FloorDraft,
  plan: FloorPlan,
  packs: Pack[],
  stream: (pass: string) => Random,
): boolean {
  const radius = plan.safeRadius ?? USUAL_RADIUS;
  const isFree: Wish = (cell) => !draft.has(cell, OFF_PATH | TAKEN);
  const isFar: Wish = (cell) => draft.gap(cell, draft.start) > radius;
  const mayHarm: Wish = (cell) => plan.safeRadius === undefined || isFar(cell);
  const open = draft.cellsWithout(OFF_PATH | TAKEN);
  const free: number[] = [];
  const far: number[] = [];
  const near: number[] = [];
  // Most cells lie in rows that are far enough, which is quicker to tell.
  const reach = (radius + 1) * draft.width;
  for (let i = 0; i < open.length; i++) {
    const cell = open[i]!;
    free.push(cell);
    if (Math.abs(cell - draft.start) >= reach || isFar(cell)) far.push(cell);
    else if (plan.safeRadius === undefined) near.push(cell);
  }

  function takeFrom(cells: number[], random: Random): number | undefined {
    for (;;) {
      const cell = random.take(cells);
      if (cell === undefined || isFree(cell)) return cell;
    }
  }
  const lair = (random: Random): number | undefined =>
    takeFrom(far, random) ?? takeFrom(near, random);
  function atStairs(wish: Wish): number | undefined {
    const fits: Wish = (cell) => isFree(cell) && wish(cell);
    return (
      besideStairs(draft).find(wish) ??
      nearest(draft, draft.stairs, fits) ??
      draft.flood(draft.stairs, WALL).cells.find(fits)
    );
  }
  function put(
    name: 'monster' | 'item' | 'trap',
    cell: number | undefined,
    what: DataMap,
  ): boolean {
    if (cell !== undefined) draft.add(name, cell, what);
    return cell !== undefined;
  }
  function times(count: number, place: () => boolean): boolean {
    for (let i = 0; i < count; i++) if (!place()) return false;
    return true;
  }

  const override = boostOf(plan);
  const dens = stream('monsters');
  const snares = stream('traps');
  const caches = stream('items');
  const loot = stream('item table');

  const placeGuard = ({ ref, at }: FloorPlan['monsters']['always'][number]): boolean =>
    put('monster', at === 'stairs' ? atStairs(mayHarm) : lair(dens), { ref, override });
  const placeGift = ({ ref, at }: FloorPlan['items']['always'][number]): boolean =>
    put('item', at === 'stairs' ? atStairs(() => true) : takeFrom(free, caches), { ref });
  const placeItem = (): boolean =>
    put('item', takeFrom(free, caches), { ref: drawFrom(plan.items.table, loot).ref });
  function placePack({ ref, size }: Pack): boolean {
    let leader: number | undefined;
    return times(size, () => {
      const beside = leader && nearest(draft, leader, (cell) => isFree(cell) && isFar(cell));
      const cell = beside ?? lair(dens);
      if (beside === undefined) leader = cell;
      return put('monster', cell, { ref, override });
    });
  }
  function placeTrap(): boolean {
    const { do: effects, hidden, once } = drawFrom(plan.traps.table, snares);
    return put('trap', lair(snares), { do: effects, hidden, once });
  }

  const gifts = plan.items.always;
  const isAtStairs = ({ at }: { at: string }) => at === 'stairs';
  return (
    plan.monsters.always.every(placeGuard) &&
    gifts.filter(isAtStairs).every(placeGift) &&
    packs.every(placePack) &&
    times(plan.traps.count, placeTrap) &&
    gifts.filter((gift) => !isAtStairs(gift)).every(placeGift) &&
    times(plan.items.count, placeItem)
  );
}
