// Settings that cannot be met on one floor, found before it is made.
import { own, type KeyPath } from '../model/data';
import type { Room } from './algorithms/carving';
import {
  CELLS_FOR_LOCK,
  cellsNeeded,
  costOf,
  planFloor,
  type FloorPlan,
  type Supplies,
} from './plan';
import { shelve } from './shelves';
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

/** The most monsters that the count and the budget can draw. */
const mostDrawn = (plan: FloorPlan, supplies: Supplies): number =>
  plan.monsters.count +
  (plan.monsters.danger && Math.floor(plan.monsters.danger / cheapest(plan, supplies)));

function emptyTables(generator: GeneratorDefinition, plan: FloorPlan): Conflict[] {
  return (['monsters', 'items', 'traps', 'vaults'] as const).flatMap((kind) => {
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

function smallBudget(plan: FloorPlan, supplies: Supplies): Conflict | undefined {
  const { danger } = plan.monsters;
  if (danger === 0 || danger >= cheapest(plan, supplies)) return undefined;
  return {
    path: ['monsters', 'danger'],
    message: `On floor ${plan.floor} monsters.danger is ${danger}, but the mildest of monsters.table there costs ${cheapest(plan, supplies)}.`,
  };
}

/** The fields that take up room, the greediest first. */
function demands(plan: FloorPlan, drawn: number): [path: string, cells: number][] {
  const without = (changes: Partial<FloorPlan>): number =>
    cellsNeeded(plan, 0) - cellsNeeded({ ...plan, ...changes }, 0);
  const all: [string, number][] = [
    ['monsters.count', plan.monsters.count],
    ['monsters.danger', drawn - plan.monsters.count],
    ['monsters.always', plan.monsters.always.length],
    ['items.count', plan.items.count],
    ['items.always', plan.items.always.length],
    ['traps.count', plan.traps.count],
    ['locks', without({ locks: 0 })],
    ['pools', without({ pools: [] })],
  ];
  return all.filter(([, cells]) => cells > 0).sort((a, b) => b[1] - a[1]);
}

function crowding(plan: FloorPlan, drawn: number, vaults: Room[]): Conflict | undefined {
  // The way round a vault is often too narrow to wall off, so it is no use to a lock.
  const rim = plan.locks > 0 ? 2 : 0;
  const inVaults = vaults.reduce(
    (sum, { width, height }) => sum + (width + rim) * (height + rim),
    0,
  );
  // Nor can a lock's wall cross a vault, so among vaults each lock needs twice the room.
  const slack = vaults.length > 0 ? plan.locks * CELLS_FOR_LOCK : 0;
  const room = Math.max(2, (plan.width - 2) * (plan.height - 2) - inVaults - slack);
  const needed = cellsNeeded(plan, drawn);
  if (needed <= room) return undefined;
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
  drawn: number,
  vaults: Room[],
  { maps }: Supplies,
): Conflict | undefined {
  const { safeRadius: radius, width, height, monsters, items, traps } = plan;
  if (!radius) return undefined;
  const isGuarded = [...plan.vaults.always, ...plan.vaults.table].some(({ ref }) =>
    maps[ref]!.objects.some((object) => object.class === 'monster' || object.class === 'trap'),
  );
  const overlap = (start: number, side: number): number =>
    Math.max(0, Math.min(start + side, radius + 2) - start);
  const inside = (room: Room): number => overlap(room.x, room.width) * overlap(room.y, room.height);
  const beyond = (room: Room): number => room.width * room.height - inside(room);
  const room = vaults.reduce(
    (rest, vault) => rest - beyond(vault),
    beyond({ x: 1, y: 1, width: width - 2, height: height - 2 }),
  );
  const hostile = drawn + monsters.always.length + traps.count;
  const needed = hostile && cellsNeeded(plan, drawn) - 1 - items.count;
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

export function conflictsOfPlan(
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
  const drawn = mostDrawn(plan, supplies);
  const conflict =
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
