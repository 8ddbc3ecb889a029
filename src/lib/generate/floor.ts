// One floor, built pass by pass. A pass that finds no place sends it back for another attempt.
import type { LevelDefinition } from '../model/definitions/game';
import type { Dressing } from '../model/dressing';
import { OPEN, SOLID, type LevelMap } from '../model/level-map';
import { Random } from '../model/random';
import { ALGORITHMS } from './algorithms';
import { conflictsOfPlan, type Conflict } from './conflicts';
import { reconnect, widen } from './passes/digging';
import { drawPacks, drawVaults, type Pack } from './passes/draw';
import { placeStairs, placeStart } from './passes/ends';
import { placeDoors, placePools } from './passes/features';
import { placeLocks } from './passes/locks';
import { stock, USUAL_RADIUS } from './passes/stock';
import { scatterVaults, shelveVaults } from './passes/vaults';
import { cellsNeeded, planFloor, type FloorPlan, type Supplies } from './plan';
import { FloorDraft, WALL } from './floor-draft';
import type { GeneratorDefinition } from './spec';

/** Everything that a floor's luck depends on. */
export interface FloorAddress {
  seed: number;
  level: string;
  /** The id that the level had first, so that a rename changes no floor. */
  firstId?: string;
  /** Counted within the level, from 1. */
  floor: number;
}

/** The level whose luck a preview borrows, so that it shows the floors that players will get. */
export const levelOfGenerator = (levels: readonly LevelDefinition[], id: string): string =>
  levels.find((level) => level.generator === id)?.id ?? id;

export class GenerationError extends Error {
  constructor(readonly conflict: Conflict) {
    super(conflict.message);
  }
}

/** These keep to the layout. Each of the rest opens more of the floor, and the last ones all of it. */
const FAITHFUL_ATTEMPTS = 6;
const WIDER_ATTEMPTS = 6;
const ATTEMPTS = 30;

/** What found no place, by the field that asked for it. */
type Failure = 'vaults' | 'safeRadius' | 'locks' | 'pools' | 'monsters';

function build(
  plan: FloorPlan,
  { seed, level, firstId = level, floor }: FloorAddress,
  supplies: Supplies,
  packs: Pack[],
  attempt: number,
): LevelMap | Failure {
  const stream = (pass: string): Random => Random.stream(seed, firstId, floor, pass, attempt);
  const { width, height } = plan;
  const draft = new FloorDraft(width, height, supplies);
  ALGORITHMS[plan.algorithm].dig(draft.grid, plan, stream('layout'));

  const widening = attempt - FAITHFUL_ATTEMPTS + 1;
  const isLastResort = widening > WIDER_ATTEMPTS && attempt % 2 === 0;
  const vaults = drawVaults(plan, Random.stream(seed, firstId, floor, 'vault table'));
  if (vaults.length > 0) {
    if (widening > 0 && attempt % 2 === 0) shelveVaults(draft, vaults, plan, supplies);
    else if (!scatterVaults(draft, vaults, plan, supplies, stream('vaults'))) return 'vaults';
    reconnect(draft);
  }
  const drawn = packs.reduce((sum, { size }) => sum + size, 0);
  const needed = cellsNeeded(plan, drawn);
  widen(draft, needed + Math.max(0, (width * height * widening) / WIDER_ATTEMPTS));

  const wishes = { radius: plan.safeRadius ?? USUAL_RADIUS, inCorner: isLastResort };
  if (!placeStart(draft, wishes, stream('start')) && plan.safeRadius) return 'safeRadius';
  if (!placeStairs(draft)) return 'vaults';
  if (!placeLocks(draft, plan.locks, level, floor)) return 'locks';
  const things = cellsNeeded({ ...plan, locks: 0, pools: [] }, drawn) - 2;
  const pools = placePools(draft, plan, isLastResort ? width * height : things, stream('pools'));
  if (!pools) return 'pools';
  placeDoors(draft, plan, things, stream('doors'));
  if (!stock(draft, plan, packs, stream)) return plan.safeRadius ? 'safeRadius' : 'monsters';

  const dressing: Dressing = {
    ...plan.tiles,
    salt: stream('dressing').between(0, 0xffff),
    pools,
    decoration: plan.decoration.map(({ tiles, amount, on }) => ({ tiles, amount, on })),
    vaults: draft.vaults,
  };
  for (let cell = 0; cell < draft.marks.length; cell++) draft.marks[cell]! &= WALL;
  return {
    width,
    height,
    rows: draft.grid.toRows(SOLID, OPEN),
    objects: draft.objects,
    ...(draft.terrain.size > 0 && { terrain: Object.fromEntries(draft.terrain) }),
    ...((dressing.tileset || pools.length + vaults.length > 0) && { dressing }),
  };
}

/**
 * Makes any number of seeds of one floor, and plans it only once.
 * @throws GenerationError if the generator's settings cannot be met, at once or for some seed.
 */
export function floorMaker(
  generator: GeneratorDefinition,
  { level, firstId = level, floor }: Omit<FloorAddress, 'seed'>,
  supplies: Supplies,
): (seed: number) => LevelMap {
  const plan = planFloor(generator, floor, supplies);
  const [conflict] = conflictsOfPlan(generator, plan, supplies);
  if (conflict) throw new GenerationError(conflict);
  return (seed) => {
    const packs = drawPacks(plan, supplies, Random.stream(seed, firstId, floor, 'monster table'));
    const failures = new Set<Failure>();
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = build(plan, { seed, level, firstId, floor }, supplies, packs, attempt);
      if (typeof result !== 'string') return result;
      failures.add(result);
    }
    throw new GenerationError({
      path: [...failures].slice(-1),
      message: `Floor ${floor} of seed ${seed} is ${plan.width}×${plan.height}, and ${ATTEMPTS} attempts found no room for its ${[...failures].join(' and ')}. Ask for less there, or raise width or height.`,
    });
  };
}

/** @throws GenerationError if the generator's settings cannot be met on this floor. */
export const generateFloor = (
  generator: GeneratorDefinition,
  address: FloorAddress,
  supplies: Supplies,
): LevelMap => floorMaker(generator, address, supplies)(address.seed);
