// A level may be endless, so its generator is tried on the floors that stand for the rest.
import { conflictsOnFloor, type Conflict } from './conflicts';
import type { Depths } from './depth';
import type { Supplies } from './plan';
import type { GeneratorDefinition } from './spec';

const FLOORS_CHECKED_ONE_BY_ONE = 20;

/** Far apart, but between them numbers only rise or fall steadily. */
const DEEP_FLOORS = [30, 50, 100, 200, 500, 1000, 1_000_000];

/** The floors on which something begins or ends, and a round of the stages at several depths. */
function floorsToCheck(generator: GeneratorDefinition, floors: number): number[] {
  const { monsters, items, npcs, vaults, traps, pools, stages, trends } = generator;
  const lists: Depths[][] = [monsters, items, npcs, vaults].flatMap((one) => [
    one.table,
    one.always,
  ]);
  const turningPoints = [...lists, traps.table, pools, stages, trends]
    .flat()
    .flatMap(({ minDepth, maxDepth = 0 }) => [minDepth, maxDepth, maxDepth + 1]);
  const early = Array.from({ length: FLOORS_CHECKED_ONE_BY_ONE }, (_, index) => index + 1);
  const deep = [...DEEP_FLOORS, floors].flatMap((floor) => [
    floor,
    ...stages.flatMap(({ minDepth, every }) => (every ? floor - ((floor - minDepth) % every) : [])),
  ]);
  return [...new Set([...early, ...turningPoints, ...deep])]
    .filter((floor) => floor >= 1 && floor <= floors && Number.isFinite(floor))
    .sort((a, b) => a - b);
}

/** The first of each conflict on floors 1 to `floors`, which may be Infinity. */
export function findConflicts(
  generator: GeneratorDefinition,
  floors: number,
  supplies: Supplies,
): Conflict[] {
  const conflicts = new Map<string, Conflict>();
  for (const floor of floorsToCheck(generator, floors)) {
    for (const conflict of conflictsOnFloor(generator, floor, supplies)) {
      if (!conflicts.has(conflict.path.join())) conflicts.set(conflict.path.join(), conflict);
    }
  }
  return [...conflicts.values()];
}
