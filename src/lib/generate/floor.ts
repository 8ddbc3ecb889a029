// One floor, built pass by pass. A pass that finds no place sends it back for another attempt.
import type { LevelDefinition } from '../model/definitions/game';
import type { Dressing } from '../model/dressing';
import { OPEN, SOLID, type LevelMap } from '../model/level-map';
import { ONE_WAY, type Ways } from '../model/level-order';
import { getOrInsert } from '../model/memoize';
import { LazyStream, Random } from '../model/random';
import { ALGORITHMS } from './algorithms';
import { conflictsOnFloor, type Conflict } from './conflicts';
import { FloorDraft, WALL } from './floor-draft';
import { reconnect, widen } from './passes/digging';
import { drawItems, drawNpcs, drawPacks, drawVaults, type Dungeon, type Pack } from './passes/draw';
import { placeStairs, placeStart } from './passes/ends';
import { placeDoors, placePools, placeSecretDoors } from './passes/features';
import { areInReach, carveLakes } from './passes/lakes';
import { placeLocks } from './passes/locks';
import { placeObstacle } from './passes/obstacles';
import { habitatsOf, stock, USUAL_RADIUS } from './passes/stock';
import { withSureSupplies } from './passes/sure-supplies';
import { fillVaults, hideNeeds } from './passes/vault-contents';
import { scatterVaults, shelveVaults } from './passes/vaults';
import {
  CELLS_FOR_OBSTACLE,
  cellsNeeded,
  lakeArea,
  planFloor,
  sum,
  type FloorPlan,
  type Supplies,
} from './plan';
import { SeededRoller } from './rolls';
import type { VaultEntry } from './shelves';
import type { GeneratorDefinition } from './spec';
import { unmetWishes } from './unmet';
import { withUpstairs } from './upstairs';

/** Everything that a floor's luck depends on. */
export interface FloorAddress {
  seed: number;
  level: string;
  /** The id that the level had first, so that a rename changes no floor. */
  firstId?: string;
  /** Counted within the level, from 1. */
  floor: number;
  /** Left out, it has stairs down and no other way out. */
  ways?: Ways;
}

/** What can be told of a floor's making, and not from the floor. */
export interface FloorNotes {
  unmet: Conflict[];
  /** How many monsters come from a deeper floor's table. */
  outOfDepth: number;
  /** How many items and characters are there only by `atLeastEvery`. */
  sureSupplies: number;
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
type Failure = 'vaults' | 'safeRadius' | 'locks' | 'pools' | 'npcs' | 'monsters' | 'branches';

/** What is settled of a floor before its first attempt. */
interface Order {
  dungeon: Dungeon;
  plan: FloorPlan;
  level: string;
  ways: Ways;
  vaults: VaultEntry[];
  /** As if every habitat had room for all. */
  packs: Pack[];
  npcs: string[];
  itemsOf(attempt: number): string[];
}

/** The packs as they are once it is known what terrain the floor has. */
function packsFor(draft: FloorDraft, { dungeon, plan, packs }: Order): Pack[] {
  if (packs.every(({ on }) => on === undefined)) return packs;
  const room = [...habitatsOf(draft, plan)].map(([ref, cells]) => [ref, cells.length] as const);
  return drawPacks(dungeon, plan, new Map(room));
}

function build(order: Order, attempt: number): { map: LevelMap; packs: Pack[] } | Failure {
  const { dungeon, plan, level, ways, vaults } = order;
  const { supplies } = dungeon;
  const { width, height, floor } = plan;
  const stream = (pass: string): Random => dungeon.streamOn(floor, pass, attempt);
  const draft = new FloorDraft(width, height, supplies);
  ALGORITHMS[plan.algorithm].dig(draft.grid, plan, stream('layout'));

  const widening = attempt - FAITHFUL_ATTEMPTS + 1;
  const isLastResort = widening > WIDER_ATTEMPTS && attempt % 2 === 0;
  if (vaults.length > 0) {
    const fit =
      widening > 0 && attempt % 2 === 0
        ? shelveVaults(draft, vaults, plan, supplies)
        : scatterVaults(draft, vaults, plan, supplies, stream('vaults'));
    if (!fit || !fillVaults(draft, vaults, dungeon, plan)) return 'vaults';
    reconnect(draft);
  }
  const needs = hideNeeds(draft, vaults, dungeon, () => stream('needs'));
  const drawn = sum(
    order.packs.map(({ at, size, followers }) => (at ? 0 : size) + followers.length),
  );
  const needed = cellsNeeded(plan, drawn) + ways.branches.length * CELLS_FOR_OBSTACLE;
  widen(draft, needed + Math.max(0, (width * height * widening) / WIDER_ATTEMPTS));
  const lakes = lakeArea(plan) > 0 ? carveLakes(draft, plan, stream('lakes')) : [];
  if (!lakes) return 'pools';
  if (lakes.length > 0) widen(draft, needed);

  const wishes = { radius: plan.safeRadius ?? USUAL_RADIUS, inCorner: isLastResort };
  if (!placeStart(draft, wishes, stream('start')) && plan.safeRadius) return 'safeRadius';
  if (!placeStairs(draft)) return 'vaults';
  if (!placeLocks(draft, plan.locks, level, floor)) return 'locks';
  if (!areInReach(draft, lakes)) return 'pools';
  const placeExit = (to: string, index: number): boolean =>
    placeObstacle(draft, 'exit', { to }, false, stream(`branch ${index}`));
  if (!ways.branches.every(placeExit)) return 'branches';
  const things = cellsNeeded({ ...plan, locks: 0, pools: [] }, drawn) - 2;
  const dry = isLastResort ? width * height : things;
  const pools = placePools(draft, plan, lakes, dry, stream('pools'));
  if (!pools) return 'pools';
  placeSecretDoors(draft, plan, things, stream('secret doors'));
  placeDoors(draft, plan, things, stream('doors'));
  const placeNpc = ({ ref, at }: { ref: string; at?: string }, index: number): boolean =>
    placeObstacle(draft, 'npc', { ref }, at === 'stairs', stream(`npc ${index}`));
  if (![...plan.npcs.always, ...order.npcs.map((ref) => ({ ref }))].every(placeNpc)) return 'npcs';
  const packs = packsFor(draft, order);
  if (!stock(draft, plan, { packs, needs, items: order.itemsOf(attempt) }, stream))
    return plan.safeRadius ? 'safeRadius' : 'monsters';

  const dressing: Dressing = {
    ...plan.tiles,
    salt: stream('dressing').between(0, 0xffff),
    pools,
    decoration: plan.decoration.map(({ tiles, amount, on }) => ({ tiles, amount, on })),
    vaults: draft.vaults,
  };
  for (let cell = 0; cell < draft.marks.length; cell++) draft.marks[cell]! &= WALL;
  const map = {
    width,
    height,
    rows: draft.grid.toRows(SOLID, OPEN),
    // A floor with no stairs is made round them all the same, so that its locks guard what is put there.
    objects: ways.hasStairs ? draft.objects : draft.objects.filter((one) => one.class !== 'stairs'),
    ...(draft.terrain.size > 0 && { terrain: Object.fromEntries(draft.terrain) }),
    ...((dressing.tileset || pools.length + vaults.length > 0) && { dressing }),
  };
  return { map: ways.hasUpstairs ? withUpstairs(map, supplies) : map, packs };
}

function dungeonOf(
  generator: GeneratorDefinition,
  seed: number,
  id: string,
  supplies: Supplies,
): Dungeon {
  const plans = new Map<number, FloorPlan>();
  const planOn = (floor: number): FloorPlan =>
    planFloor(
      generator,
      floor,
      supplies,
      (part) => new SeededRoller(new LazyStream(seed, id, floor, 'rolls', part), floor),
    );
  return {
    supplies,
    planOn: (floor) => getOrInsert(plans, floor, planOn),
    streamOn: (floor, ...name) => Random.stream(seed, id, floor, ...name),
  };
}

/**
 * Makes any number of seeds of one floor, and checks its settings only once. `tell` is given the
 * notes of the floor, if it asks for them.
 * @throws GenerationError if the generator's settings cannot be met, at once or for some seed.
 */
export function floorMaker(
  generator: GeneratorDefinition,
  { level, firstId = level, floor, ways = ONE_WAY }: Omit<FloorAddress, 'seed'>,
  supplies: Supplies,
): (seed: number, tell?: (notes: FloorNotes) => void) => LevelMap {
  const [conflict] = conflictsOnFloor(generator, floor, supplies);
  if (conflict) throw new GenerationError(conflict);
  return (seed, tell) => {
    const dungeon = dungeonOf(generator, seed, firstId, supplies);
    const plan = dungeon.planOn(floor);
    const { sure } = plan.items;
    const items = withSureSupplies(sure, floor, (on) => drawItems(dungeon, dungeon.planOn(on), 0));
    const npcs = withSureSupplies(plan.npcs.sure, floor, (on) =>
      drawNpcs(dungeon, dungeon.planOn(on)),
    );
    const order: Order = {
      ...{ dungeon, plan, level, ways, npcs: npcs.refs },
      vaults: drawVaults(dungeon, plan),
      packs: drawPacks(dungeon, plan),
      // The floors below go by this one's first draws, so with sure supplies those have to stand.
      itemsOf: (attempt) =>
        attempt === 0 || sure.length > 0 ? items.refs : drawItems(dungeon, plan, attempt),
    };
    const failures = new Set<Failure>();
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = build(order, attempt);
      if (typeof result === 'string') {
        failures.add(result);
        continue;
      }
      const { map, packs } = result;
      tell?.({
        unmet: unmetWishes(plan, map, packs),
        outOfDepth: sum(packs.map(({ isOutOfDepth, size }) => (isOutOfDepth ? size : 0))),
        sureSupplies: items.added + npcs.added,
      });
      return map;
    }
    throw new GenerationError({
      path: [...failures].filter((one) => one !== 'branches').slice(-1),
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
