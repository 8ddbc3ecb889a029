// Monsters, traps and items, each on a cell of its own.
import type { DataMap } from '../../model/data';
import type { Random } from '../../model/random';
import { boostOf, type FloorPlan } from '../plan';
import { ASIDE, HIDDEN, LOCK, OFF_PATH, TAKEN, VAULT, WALL, type FloorDraft } from '../floor-draft';
import { drawFrom, type Pack } from './draw';

/** Where a generator names no radius, this one is kept while there is room. */
export const USUAL_RADIUS = 6;

/** How far a pack spreads from its leader before the rest go elsewhere. */
const CELLS_SEARCHED = 200;

type Wish = (cell: number) => boolean;

/** The nearest cell that a walk from `from` finds, without passing a lock or a secret door. */
function nearest(draft: FloorDraft, from: number, wish: Wish): number | undefined {
  const seen = new Set([from]);
  const isHidden = draft.has(from, HIDDEN);
  for (const cell of seen) {
    if (wish(cell)) return cell;
    for (const side of seen.size < CELLS_SEARCHED ? draft.sides : [])
      if (!draft.has(cell + side, WALL | LOCK) && draft.has(cell + side, HIDDEN) === isHidden)
        seen.add(cell + side);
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

/** By terrain, the cells of it that a monster may start on. */
export function habitatsOf(
  draft: FloorDraft,
  { safeRadius = -1 }: FloorPlan,
): Map<string, number[]> {
  const fits: Wish = (cell) =>
    !draft.has(cell, WALL | TAKEN) && draft.gap(cell, draft.start) > safeRadius;
  return new Map(
    [...draft.terrain].flatMap(([ref, cells]) =>
      cells.length > 0 ? [[ref, cells.filter(fits)]] : [],
    ),
  );
}

/** All that has been drawn for a floor. */
export interface Drawn {
  packs: Pack[];
  items: string[];
  /** What its vaults need outside them. */
  needs: string[];
}

/** Returns whether everything found a place. What a game may hang on is never behind a secret door. */
export function stock(
  draft: FloorDraft,
  plan: FloorPlan,
  { packs, items, needs }: Drawn,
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

  function takeFrom(cells: number[], random: Random, shuns = 0): number | undefined {
    const shunned: number[] = [];
    let cell: number | undefined;
    while ((cell = random.take(cells)) !== undefined && (!isFree(cell) || draft.has(cell, shuns)))
      if (isFree(cell)) shunned.push(cell);
    for (const one of shunned) cells.push(one);
    return cell;
  }
  const lair = (random: Random, shuns = 0): number | undefined =>
    takeFrom(far, random, shuns) ?? takeFrom(near, random, shuns);
  function atStairs(wish: Wish): number | undefined {
    const fits: Wish = (cell) => isFree(cell) && !draft.has(cell, HIDDEN) && wish(cell);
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
  let habitats: Map<string, number[]> | undefined;

  const placeGift = ({ ref, at }: { ref: string; at?: string }): boolean =>
    put('item', at === 'stairs' ? atStairs(() => true) : takeFrom(free, caches, HIDDEN), { ref });
  const placeItem = (ref: string): boolean =>
    plan.items.sure.some((entry) => entry.ref === ref)
      ? placeGift({ ref })
      : put('item', takeFrom(free, caches), { ref });

  /** Where a pack may stand, and how it finds its first cell. */
  function groundOf({ on, at }: Pack): { fits: Wish; first(): number | undefined } {
    if (on === undefined)
      return {
        fits: isFree,
        first: () => (at === 'stairs' ? atStairs(mayHarm) : lair(dens, at ? HIDDEN : 0)),
      };
    const cells = (habitats ??= habitatsOf(draft, plan)).get(on) ?? [];
    const own = new Set(cells);
    const fits: Wish = (cell) => own.has(cell) && !draft.has(cell, TAKEN);
    const first = () =>
      at === 'stairs'
        ? draft.flood(draft.stairs, WALL).cells.find(fits)
        : (dens.pick(cells.filter((cell) => fits(cell) && isFar(cell))) ?? cells.find(fits));
    return { fits, first };
  }

  function placePack(pack: Pack): boolean {
    const { ref, size, followers } = pack;
    const { fits, first } = groundOf(pack);
    const beside = (cell: number) => nearest(draft, cell, (other) => fits(other) && isFar(other));
    const home = first();
    const leader = `Leader ${draft.objects.length + 1}`;
    const named: DataMap = followers.length > 0 ? { name: leader } : {};
    if (!put('monster', home, { ref, override, ...named }) || home === undefined) return false;
    const placeFollower = (one: string): boolean => {
      const cell =
        beside(home) ??
        draft.flood(home, WALL).cells.find((other) => fits(other) && mayHarm(other));
      return put('monster', cell, { ref: one, override, leader });
    };
    let middle: number | undefined = home;
    return (
      followers.every(placeFollower) &&
      times(size - 1, () => {
        const cell = (middle && beside(middle)) ?? (middle = first());
        return put('monster', cell, { ref, override });
      })
    );
  }
  function placeTrap(): boolean {
    const { do: effects, hidden, once } = drawFrom(plan.traps.table, snares);
    return put('trap', lair(snares), { do: effects, hidden, once });
  }

  const gifts = plan.items.always;
  const isAtStairs = ({ at }: { at: string }) => at === 'stairs';
  return (
    packs.filter(({ at }) => at).every(placePack) &&
    gifts.filter(isAtStairs).every(placeGift) &&
    needs.every((ref) => placeGift({ ref })) &&
    packs.filter(({ at }) => !at).every(placePack) &&
    times(plan.traps.table.length && plan.traps.count, placeTrap) &&
    gifts.filter((gift) => !isAtStairs(gift)).every(placeGift) &&
    items.every(placeItem)
  );
}
