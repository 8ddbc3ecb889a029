// Settings that cannot be met on one floor, found before it is made.
import { own, type KeyPath } from '../model/data';
import { COUNT } from '../model/definitions/common';
import type { Room } from './algorithms/carving';
import { isOnFloor } from './depth';
import {
  CELLS_FOR_LOCK,
  cellsForNpcs,
  cellsNeeded,
  copiesOn,
  costOf,
  entriesOn,
  lakeArea,
  mostNeeds,
  planFloor,
  sum,
  type FloorPlan,
  type Supplies,
} from './plan';
import { greatestOn } from './rolls';
import { shelve } from './shelves';
import { spotsIn } from './vault-spots';
import type { GeneratorDefinition } from './spec';

export interface Conflict {
  /** The field to blame, from the generator's root. */
  path: KeyPath;
  message: string;
}

const either = (words: string[]): string => words.join(', ').replace(/, (?!.*, )/, ' or ');

const sizeOf = ({ floor, width, height }: FloorPlan): string =>
  `Floor ${floor} is ${width}×${height}`;

const cheapest = (plan: FloorPlan, supplies: Supplies): number =>
  Math.min(...plan.monsters.table.map(({ ref }) => costOf(ref, supplies)));

type MonsterEntry = Pick<FloorPlan['monsters']['table'][number], 'with'>;

const mostFollowers = (entry: MonsterEntry, floor: number): number =>
  copiesOn(entry.with, floor, greatestOn(floor)).length;

/** The most monsters that the count and the budget can draw, and the most followers that can come. */
function mostDrawn({ monsters }: GeneratorDefinition, plan: FloorPlan, supplies: Supplies): Drawn {
  const { floor } = plan;
  const { count, danger, always, outOfDepth } = plan.monsters;
  const deepest = floor + (outOfDepth.chance && greatestOn(floor).count(outOfDepth.by, COUNT));
  const deeper = monsters.table.filter((one) => one.minDepth > floor && one.minDepth <= deepest);
  const table = [...plan.monsters.table, ...deeper];
  const bought = [...table, ...table.flatMap((one) => one.with.filter((f) => isOnFloor(f, floor)))];
  return {
    bought:
      danger && Math.floor(danger / Math.min(...bought.map(({ ref }) => costOf(ref, supplies)))),
    followers:
      count * Math.max(0, ...table.map((one) => mostFollowers(one, floor))) +
      sum(always.map((one) => mostFollowers(one, floor))),
  };
}

interface Drawn {
  bought: number;
  followers: number;
}

const totalOf = (plan: FloorPlan, { bought, followers }: Drawn): number =>
  plan.monsters.count + bought + followers;

function emptyTables(generator: GeneratorDefinition, plan: FloorPlan): Conflict[] {
  return (['monsters', 'items', 'npcs', 'traps', 'vaults'] as const).flatMap((kind) => {
    const budget = kind === 'monsters' && plan.monsters.danger;
    const wanted = plan[kind].count || (budget && `a danger of ${budget}`);
    if (!wanted || plan[kind].table.length > 0) return [];
    const cause =
      generator[kind].table.length === 0
        ? 'its table is empty'
        : 'nothing in its table may appear there. Check minDepth, maxDepth and weight';
    const message = `Floor ${plan.floor} wants ${kind} (${wanted}), but ${cause}.`;
    return { path: [kind, 'table'], message };
  });
}

function lostVault({ vaults }: FloorPlan, { maps }: Supplies): Conflict | undefined {
  const lost = [...vaults.always, ...vaults.table].find(({ ref }) => !own(maps, ref));
  return lost && { path: ['vaults'], message: `The vault "${lost.ref}" is missing or has errors.` };
}

/** A vault that is to draw what no table gives, or more than it has cells for. */
function overfullVault(plan: FloorPlan, supplies: Supplies): Conflict | undefined {
  const { floor, vaults } = plan;
  const most = greatestOn(floor);
  for (const list of ['always', 'table'] as const)
    for (const entry of vaults[list]) {
      const fault = (cause: string): Conflict => ({
        path: ['vaults', list],
        message: `On floor ${floor} the vault "${entry.ref}" ${cause}.`,
      });
      const spots = new Set<number>();
      let total = 0;
      for (const kind of ['items', 'monsters'] as const) {
        const { at, table, deeper } = entry[kind];
        const count = most.count(entry[kind].count, COUNT);
        if (count === 0) continue;
        const isEmpty =
          table.length > 0
            ? entriesOn(table, floor, most).length === 0
            : deeper === 0 && plan[kind].table.length === 0;
        if (isEmpty)
          return fault(`wants ${kind} (${count}), but its table has nothing for that floor`);
        const own = spotsIn(supplies.maps[entry.ref]!, supplies, at);
        for (const spot of own) spots.add(spot);
        total += count;
        if (count > own.length) {
          const where = at === undefined ? 'inside' : `in areas named "${at}"`;
          const free = 'A cell is free if it is empty, and can be reached without crossing terrain';
          return fault(
            `wants ${count} ${kind}, but has free cells for ${own.length} ${where}. ${free}`,
          );
        }
        if (total > spots.size)
          return fault(`wants ${total} items and monsters, but has free cells for ${spots.size}`);
      }
    }
  return undefined;
}

function smallBudget(plan: FloorPlan, supplies: Supplies): Conflict | undefined {
  const { danger } = plan.monsters;
  if (danger === 0 || danger >= cheapest(plan, supplies)) return undefined;
  return {
    path: ['monsters', 'danger'],
    message: `On floor ${plan.floor} monsters.danger is ${danger}, but the mildest of monsters.table there costs ${cheapest(plan, supplies)}.`,
  };
}

/** The fields that take up room, the greediest first. */
function demands(plan: FloorPlan, drawn: Drawn): [path: string, cells: number][] {
  const without = (changes: Partial<FloorPlan>): number =>
    cellsNeeded(plan, 0) - cellsNeeded({ ...plan, ...changes }, 0);
  const all: [string, number][] = [
    ['monsters.count', plan.monsters.count],
    ['monsters.danger', drawn.bought],
    ['monsters.table', drawn.followers],
    ['monsters.always', plan.monsters.always.length],
    ['items.count', plan.items.count],
    ['items.always', plan.items.always.length],
    ['items.table', plan.items.sure.length],
    ['npcs', cellsForNpcs(plan)],
    ['vaults', mostNeeds(plan)],
    ['traps.count', plan.traps.count],
    ['locks', without({ locks: 0 })],
    ['pools', without({ pools: [] })],
  ];
  return all.filter(([, cells]) => cells > 0).sort((a, b) => b[1] - a[1]);
}

/** Of the room that all else leaves. With more, too little land is left to join up. */
const LAKE_SHARE = 0.6;

function flooding(plan: FloorPlan, spare: number): Conflict | undefined {
  const most = Math.floor(spare * LAKE_SHARE);
  if (lakeArea(plan) <= most) return undefined;
  return {
    path: ['pools'],
    message: `${sizeOf(plan)} and has room for ${most} cells of lakes, but wants ${lakeArea(plan)}. Lower the count or size of the pools that carve, or raise width or height.`,
  };
}

function crowding(plan: FloorPlan, drawn: Drawn, vaults: Room[]): Conflict | undefined {
  // The way round a vault is often too narrow to wall off, so it is no use to a lock.
  const rim = plan.locks > 0 ? 2 : 0;
  const inVaults = vaults.reduce(
    (sum, { width, height }) => sum + (width + rim) * (height + rim),
    0,
  );
  // Nor can a lock's wall cross a vault, so among vaults each lock needs twice the room.
  const slack = vaults.length > 0 ? plan.locks * CELLS_FOR_LOCK : 0;
  const room = Math.max(2, (plan.width - 2) * (plan.height - 2) - inVaults - slack);
  const needed = cellsNeeded(plan, totalOf(plan, drawn));
  if (needed <= room) return flooding(plan, room - needed);
  const wants = demands(plan, drawn);
  const names = [...wants.map(([path]) => path), ...(inVaults > 0 ? ['vaults.count'] : [])];
  const parts = wants.map(([path, cells]) => `${cells} for ${path}`).join(', ');
  return {
    path: names[0]!.split('.'),
    message:
      `${sizeOf(plan)} and has room for ${room - 2} things, but wants ${needed - 2}` +
      `${wants.length > 1 ? ` (${parts})` : ''}. Lower ${either(names)}, or raise width or height.`,
  };
}

/** At worst the hero starts in the top left corner, and all else has to fit beyond the radius. */
function unsafeStart(
  plan: FloorPlan,
  drawn: Drawn,
  vaults: Room[],
  { maps }: Supplies,
): Conflict | undefined {
  const { safeRadius: radius, width, height, monsters, items, traps } = plan;
  if (!radius) return undefined;
  const isGuarded = [...plan.vaults.always, ...plan.vaults.table].some(
    (vault) =>
      vault.monsters.count !== 0 ||
      maps[vault.ref]!.objects.some(
        (object) => object.class === 'monster' || object.class === 'trap',
      ),
  );
  const overlap = (start: number, side: number): number =>
    Math.max(0, Math.min(start + side, radius + 2) - start);
  const inside = (room: Room): number => overlap(room.x, room.width) * overlap(room.y, room.height);
  const beyond = (room: Room): number => room.width * room.height - inside(room);
  const room = vaults.reduce(
    (rest, vault) => rest - beyond(vault),
    beyond({ x: 1, y: 1, width: width - 2, height: height - 2 }),
  );
  const total = totalOf(plan, drawn);
  const hostile = total + monsters.always.length + traps.count;
  const needed = hostile && cellsNeeded(plan, total) + lakeArea(plan) - 1 - items.count;
  const isVaultNear = isGuarded && vaults.some(inside);
  if (needed <= room && !isVaultNear) return undefined;
  const rivals = demands(plan, drawn).flatMap(([path]) => (path === 'items.count' ? [] : path));
  const [cause, names] = isVaultNear
    ? ['its vaults', ['vaults.count']]
    : [`${hostile} monsters and traps`, rivals];
  return {
    path: ['safeRadius'],
    message: `${sizeOf(plan)}, too small to keep ${cause} more than ${radius} cells from the start. Lower ${either(['safeRadius', ...names])}, or raise width or height.`,
  };
}

function conflictsOfPlan(
  generator: GeneratorDefinition,
  plan: FloorPlan,
  supplies: Supplies,
): Conflict[] {
  const lacks = emptyTables(generator, plan).concat(lostVault(plan, supplies) ?? []);
  if (lacks.length > 0) return lacks;
  const vaults = shelve(plan, supplies);
  if (!vaults) {
    const wanted = plan.vaults.count + plan.vaults.always.length;
    const message = `${sizeOf(plan)}, too small to be sure of fitting its vaults (${wanted}) with a way round each. Lower vaults.count, give the largest a minDepth, or raise width or height.`;
    return [{ path: ['vaults', plan.vaults.count > 0 ? 'count' : 'always'], message }];
  }
  const drawn = mostDrawn(generator, plan, supplies);
  const conflict =
    overfullVault(plan, supplies) ??
    smallBudget(plan, supplies) ??
    crowding(plan, drawn, vaults) ??
    unsafeStart(plan, drawn, vaults, supplies);
  return conflict ? [conflict] : [];
}

export const conflictsOnFloor = (
  generator: GeneratorDefinition,
  floor: number,
  supplies: Supplies,
): Conflict[] => conflictsOfPlan(generator, planFloor(generator, floor, supplies), supplies);
