// What a generator asks of one floor, and whether that can be met. Nothing here is random.
import type { KeyPath } from '../model/data';
import { exactProduct } from '../model/decimal';
import type { GeneratorDefinition, Spawns } from './spec';

export interface FloorPlan {
  width: number;
  height: number;
  /** Only the entries that belong on this floor, and the count after growth. */
  monsters: Spawns;
  items: Spawns;
}

export interface Conflict {
  /** The field to blame, from the generator's root. */
  path: KeyPath;
  message: string;
}

/** Growth in numbers stops at this share of the floor, so that an endless game never fills up. */
const CROWDED = 10;

export function planFloor(generator: GeneratorDefinition, floor: number): FloorPlan {
  const { growth } = generator;
  const grown = (start: number, rate: number, cap: number): number =>
    Math.max(start, Math.min(cap, start + Math.floor(exactProduct(rate, floor - 1))));
  const width = grown(generator.width, growth.width, growth.cap);
  const height = grown(generator.height, growth.height, growth.cap);
  const belongs = (entry: { minDepth: number; maxDepth?: number }): boolean =>
    floor >= entry.minDepth && floor <= (entry.maxDepth ?? floor);
  const spawns = (kind: 'monsters' | 'items'): Spawns => ({
    count: grown(generator[kind].count, growth[kind], Math.floor((width * height) / CROWDED)),
    table: generator[kind].table.filter((entry) => belongs(entry) && entry.weight > 0),
    always: generator[kind].always.filter(belongs),
  });
  return { width, height, monsters: spawns('monsters'), items: spawns('items') };
}

const total = ({ count, always }: Spawns): number => count + always.length;

/** One cell for each thing, the start and the stairs. */
export const cellsNeeded = (plan: FloorPlan): number =>
  total(plan.monsters) + total(plan.items) + 2;

export function conflictsOnFloor(generator: GeneratorDefinition, floor: number): Conflict[] {
  const plan = planFloor(generator, floor);
  const conflicts: Conflict[] = [];
  for (const kind of ['monsters', 'items'] as const) {
    if (plan[kind].count === 0 || plan[kind].table.length > 0) continue;
    const cause =
      generator[kind].table.length === 0
        ? 'its table is empty'
        : 'nothing in its table may appear there. Check minDepth, maxDepth and weight';
    conflicts.push({
      path: [kind, 'table'],
      message: `Floor ${floor} wants ${kind} (${plan[kind].count}), but ${cause}.`,
    });
  }
  const room = (plan.width - 2) * (plan.height - 2);
  if (cellsNeeded(plan) > room) {
    conflicts.push({
      path: [plan.monsters.count >= plan.items.count ? 'monsters' : 'items', 'count'],
      message:
        `Floor ${floor} is ${plan.width}×${plan.height} and has room for ${room - 2} things, but ` +
        `wants ${cellsNeeded(plan) - 2}. Lower monsters.count or items.count, or raise width or height.`,
    });
  }
  return conflicts;
}

/** Past the caps of growth, floors differ only where a table entry begins or ends. */
const FLOORS_CHECKED_ONE_BY_ONE = 50;

/** The first of each conflict on floors 1 to `floors`, which may be Infinity. */
export function findConflicts(generator: GeneratorDefinition, floors: number): Conflict[] {
  const entries = [generator.monsters, generator.items].flatMap((s) => [...s.table, ...s.always]);
  const turningPoints = entries.flatMap((entry) => [entry.minDepth, (entry.maxDepth ?? 0) + 1]);
  const early = Array.from({ length: FLOORS_CHECKED_ONE_BY_ONE }, (_, index) => index + 1);
  const last = Math.min(floors, Number.MAX_SAFE_INTEGER);
  const conflicts = new Map<string, Conflict>();
  for (const floor of [...new Set([...early, ...turningPoints, last])].sort((a, b) => a - b)) {
    if (floor > floors) break;
    for (const conflict of conflictsOnFloor(generator, floor)) {
      if (!conflicts.has(conflict.path.join())) conflicts.set(conflict.path.join(), conflict);
    }
  }
  return [...conflicts.values()];
}
