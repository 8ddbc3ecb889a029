// Drawing from a floor's tables. It draws no luck from the walls.
import { MILLION } from '../../model/decimal';
import { COUNT } from '../../model/definitions/common';
import { getOrInsert } from '../../model/memoize';
import type { Random } from '../../model/random';
import { copiesOn, costOf, type FloorPlan, type Supplies } from '../plan';
import { SeededRoller } from '../rolls';
import type { VaultEntry } from '../shelves';
import { generatorField } from '../spec';

/** One seed of a level. A draw may look at the floors above and below its own. */
export interface Dungeon {
  supplies: Supplies;
  planOn(floor: number): FloorPlan;
  streamOn(floor: number, ...name: (string | number)[]): Random;
}

export const drawFrom = <T extends { weight: number }>(table: readonly T[], random: Random): T =>
  random.weighted(table, ({ weight }) => Math.round(weight * MILLION) || 1)!;

/** The plan whose table a draw is made from: now and then that of a deeper floor. */
function planOfDraw(
  dungeon: Dungeon,
  plan: FloorPlan,
  kind: 'monsters' | 'items',
  random: Random,
): FloorPlan {
  const { chance, by } = plan[kind].outOfDepth;
  if (chance === 0) return plan;
  const roller = new SeededRoller(random, plan.floor);
  const range = generatorField.fields[kind].fields.outOfDepth.fields.by;
  return roller.happens(chance) ? dungeon.planOn(plan.floor + roller.count(by, range)) : plan;
}

/** Monsters of one kind that stand together. The first leads any followers. */
export interface Pack {
  ref: string;
  size: number;
  followers: string[];
  on: string | undefined;
  /** Set for those that are always there. */
  at?: 'anywhere' | 'stairs';
  /** It is from a deeper floor's table, and not in this one's. */
  isOutOfDepth?: boolean;
  /** The followers that its habitat had no room for. */
  leftOut?: number;
}

/** By terrain, how many monsters there is room for. A terrain that the floor lacks is left out. */
export type Habitats = ReadonlyMap<string, number>;

/** A pack or a band is cut short where it would go over the count, the budget or its habitat. */
export function drawPacks(dungeon: Dungeon, plan: FloorPlan, habitats?: Habitats): Pack[] {
  const { monsters, floor } = plan;
  const random = dungeon.streamOn(floor, 'monster table');
  const roller = new SeededRoller(random, floor);
  const packs: Pack[] = [];
  const room = new Map(habitats);
  const roomOn = (on: string | undefined): number =>
    on === undefined || !habitats ? Infinity : (room.get(on) ?? 0);
  function add(pack: Pack): void {
    const { on, size } = pack;
    pack.leftOut = pack.followers.splice(Math.max(0, roomOn(on) - size)).length;
    if (on !== undefined) room.set(on, roomOn(on) - size - pack.followers.length);
    packs.push(pack);
  }
  const followersOf = (entry: Pick<(typeof monsters.table)[number], 'with'>): string[] =>
    copiesOn(entry.with, floor, roller).map(({ ref }) => ref);

  function spend(
    budget: number,
    priceOf: (ref: string) => number,
    paysForFollowers: boolean,
  ): void {
    let rest = budget;
    const within = ({ monsters: { table } }: FloorPlan) =>
      table.filter(({ ref, on }) => priceOf(ref) <= rest && roomOn(on) > 0);
    const pay = (ref: string): boolean => priceOf(ref) <= rest && (rest -= priceOf(ref)) >= 0;
    for (let usual; rest > 0 && (usual = within(plan)).length > 0;) {
      const from = planOfDraw(dungeon, plan, 'monsters', random);
      const deeper = from === plan ? [] : within(from);
      const entry = drawFrom(deeper.length > 0 ? deeper : usual, random);
      const { ref, on } = entry;
      const wanted = roller.count(entry.pack, { ...COUNT, min: 1 });
      const size = Math.min(wanted, Math.floor(rest / priceOf(ref)), roomOn(on));
      rest -= size * priceOf(ref);
      const followers = followersOf(entry).filter((one) => !paysForFollowers || pay(one));
      const isOutOfDepth = from !== plan && monsters.table.every((one) => one.ref !== ref);
      add({ ref, size, followers, on, isOutOfDepth });
    }
  }

  for (const entry of monsters.always) {
    const { ref, on, at } = entry;
    if (on === undefined || (habitats?.has(on) ?? true))
      add({ ref, size: 1, followers: followersOf(entry), on, at });
  }
  const costs = new Map<string, number>();
  spend(monsters.count, () => 1, false);
  spend(
    monsters.danger,
    (ref) => getOrInsert(costs, ref, () => costOf(ref, dungeon.supplies)),
    true,
  );
  return packs;
}

export function drawItems(dungeon: Dungeon, plan: FloorPlan, attempt: number): string[] {
  const { count, table } = plan.items;
  if (count === 0 || table.length === 0) return [];
  const random = dungeon.streamOn(plan.floor, 'item table', attempt);
  return Array.from({ length: count }, () => {
    const deeper = planOfDraw(dungeon, plan, 'items', random).items.table;
    return drawFrom(deeper.length > 0 ? deeper : table, random).ref;
  });
}

/** None is drawn twice while another is still to be had. */
function drawDistinct<A extends { ref: string }, T extends { ref: string; weight: number }>(
  { always, table, count }: { always: A[]; table: T[]; count: number },
  stream: () => Random,
): T[] {
  if (count === 0 || table.length === 0) return [];
  const random = stream();
  const drawn: T[] = [];
  for (let i = 0; i < count; i++) {
    const fresh = table.filter(({ ref }) => ![...always, ...drawn].some((one) => one.ref === ref));
    drawn.push(drawFrom(fresh.length > 0 ? fresh : table, random));
  }
  return drawn;
}

export const drawVaults = (dungeon: Dungeon, { vaults, floor }: FloorPlan): VaultEntry[] => [
  ...vaults.always,
  ...drawDistinct(vaults, () => dungeon.streamOn(floor, 'vault table')),
];

export const drawNpcs = (dungeon: Dungeon, { npcs, floor }: FloorPlan): string[] =>
  drawDistinct(npcs, () => dungeon.streamOn(floor, 'npc table')).map(({ ref }) => ref);
