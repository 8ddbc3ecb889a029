// What Sokoban solvers know: dead squares, frozen blocks and a matching bound. It rests on the traits
// `isPushed`, `heldDownBy` and `bearsBlocks`, and only on plates that every win must still get down.
import { readsOfGame, viewOf, type GameState, type WorldView } from '../../../engine';
import type { Point } from '../../../grid/directions';
import { mentions } from '../../../model/footprint';
import { keyOfObject, type MapObject } from '../../../model/level-map';
import { getOrInsert, memoizeOne } from '../../../model/memoize';
import { cheapestAssignment, NO_PAIR } from './assignment';
import { isCreature, keyOfFact, type FloorMap, type Model } from '../model';
import { Relaxed } from '../relaxed/relaxed';
import { isConditional } from '../relaxed/relaxed-floor';

/** Plates that must all be down at once. */
interface Group {
  plates: MapObject[];
  /** For each plate, the pushes that it takes to bring a lone block to it from each cell. */
  pushes: Int32Array[];
  /** How many of them may be held down by the hero. */
  spare: number;
}

const pushTablesOf = memoizeOne((_: FloorMap) => new Map<string, Int32Array>());

export function blocksOf({ terrain, game }: WorldView): number[] {
  const cells: number[] = [];
  for (const one of terrain.fixtures)
    if (game.classOf(one).isPushed) cells.push(terrain.walls.cellAt(one));
  return cells;
}

export class BlockPuzzle {
  /** The keys of the plates of all its groups. */
  readonly plates: ReadonlySet<string>;
  private readonly width: number;
  private readonly costs: Int32Array;
  /** 1 where a lone block can get to no plate that it is needed on. */
  private readonly deadSquares: Uint8Array;

  private constructor(
    /** 1 where no block can ever be, and 2 where the hero cannot be either. */
    private readonly solids: Uint8Array,
    floor: FloorMap,
    readonly groups: readonly Group[],
    blocks: number,
  ) {
    this.width = floor.map.width;
    this.plates = new Set(groups.flatMap(({ plates }) => plates.map(keyOfObject)));
    this.costs = new Int32Array(
      Math.max(...groups.map(({ plates, spare }) => plates.length * (blocks + spare))),
    );
    const tight = groups.filter(({ plates, spare }) => plates.length - spare >= blocks);
    this.deadSquares = solids.map((_, cell) =>
      Number(tight.some(({ pushes }) => pushes.every((table) => table[cell] === NO_PAIR))),
    );
  }

  /** Nothing where no plates must be got down, or where a rule could change the walls or the blocks. */
  static of(model: Model, state: GameState): BlockPuzzle | undefined {
    const { game } = model;
    const floor = model.floorAt(state.floor.level, state.floor.number);
    const objects = floor?.map.objects ?? [];
    const blocks = objects.filter((one) => game.classOf(one).isPushed);
    if (
      !floor ||
      blocks.length === 0 ||
      blocks.some(isConditional) ||
      game.content.movement === 'side'
    )
      return undefined;
    const relaxed = new Relaxed(model, state, { isWhole: true });
    const operators = [...relaxed.hosts].flatMap((host) => host.operators);
    const reshapes = operators.some(({ adds, removes }) =>
      [adds, removes].some((facts) => mentions(facts, 'wall') || mentions(facts, 'ground')),
    );
    // Going back to a snapshot is of use only for the time that has passed meanwhile.
    const mayGoBack = state.entrance !== null || state.checkpoint !== null;
    const readsTime = [...operators.map(({ needs }) => needs), readsOfGame(game)].some(
      (needs) => mentions(needs, 'time') || mentions(needs, 'timer'),
    );
    if (reshapes || (mayGoBack && readsTime)) return undefined;
    const hasCompany =
      state.floor.creatures.length > 0 ||
      objects.some(isCreature) ||
      operators.some(({ adds }) => mentions(adds, 'creature')) ||
      [...relaxed.floors.keys()].some(
        (other) =>
          other !== floor && other.map.objects.some(isCreature) && model.isComeBackTo(floor.level),
      );
    const solids = solidsOf(viewOf(game, state), floor);
    const groups = groupsOn(model, floor).flatMap((plates): Group | [] => {
      const isHeldByAnyone = plates.some(
        (plate) => game.classOf(plate).heldDownBy?.(plate) === 'anyone',
      );
      if ((isHeldByAnyone && hasCompany) || plates.some(isConditional)) return [];
      if (
        new Relaxed(model, state, {
          isLeftOut: (on, object) => on === floor && plates.includes(object),
        }).mayWin
      )
        return [];
      const pushes = plates.map(({ x, y }) =>
        getOrInsert(pushTablesOf(floor), `${x} ${y}`, () =>
          pushesTo(y * floor.map.width + x, solids, floor.map.width),
        ),
      );
      return { plates, pushes, spare: Number(isHeldByAnyone) };
    });
    return groups.length > 0 ? new BlockPuzzle(solids, floor, groups, blocks.length) : undefined;
  }

  /** The fewest pushes that could be left, with blocks on these cells. It is infinite once they are jammed. */
  bound(blocks: readonly number[]): number {
    if (blocks.some((cell) => this.deadSquares[cell])) return Infinity;
    const frozen = this.frozenOf(blocks);
    const { costs } = this;
    let most = 0;
    for (const { pushes, spare } of this.groups) {
      const columns = blocks.length + spare;
      if (pushes.length > columns) return Infinity;
      let at = 0;
      for (const table of pushes) {
        for (const cell of blocks) {
          const cost = table[cell] ?? NO_PAIR;
          costs[at++] = cost > 0 && frozen.includes(cell) ? NO_PAIR : cost;
        }
        if (spare) costs[at++] = 0;
      }
      most = Math.max(most, cheapestAssignment(costs, pushes.length, columns));
    }
    return most >= NO_PAIR ? Infinity : most;
  }

  /** The bound after a step from `from` into the block at `place`. Nothing if no block is there. */
  boundAfter(blocks: readonly number[], from: Point, place: Point): number | undefined {
    const { width, solids } = this;
    const index = blocks.indexOf(place.y * width + place.x);
    if (index < 0) return undefined;
    const x = 2 * place.x - from.x;
    const to = (2 * place.y - from.y) * width + x;
    const isFree = x >= 0 && x < width && solids[to] === 0 && !blocks.includes(to);
    return isFree && (x === from.x || place.y === from.y)
      ? this.bound(blocks.with(index, to))
      : Infinity;
  }

  /** The cell of a block that is of no more use where it stands. */
  stuckOf(blocks: readonly number[]): number | undefined {
    const isOffPlates = (cell: number): boolean =>
      this.groups.every(({ pushes }) => pushes.every((table) => table[cell] !== 0));
    if (this.bound(blocks) < Infinity) return undefined;
    return blocks.find((cell) => this.deadSquares[cell]) ?? this.frozenOf(blocks).find(isOffPlates);
  }

  /** Whether the plates of some group are all down, so that a win may need them no longer. */
  isDown({ floor }: GameState): boolean {
    return this.groups.some(
      ({ plates }) =>
        floor.switched.length >= plates.length &&
        plates.every((plate) => floor.switched.includes(keyOfObject(plate))),
    );
  }

  /** Those that walls, dead squares and one another hold on both axes. */
  private frozenOf(blocks: readonly number[]): number[] {
    const { solids, deadSquares, width } = this;
    let frozen = [...blocks];
    const isWall = (cell: number): boolean => (solids[cell] ?? 2) === 2 || frozen.includes(cell);
    const isShut = (cell: number): boolean => solids[cell] !== 0 || deadSquares[cell] === 1;
    const isHeld = (cell: number, step: number): boolean =>
      isWall(cell - step) || isWall(cell + step) || (isShut(cell - step) && isShut(cell + step));
    const isAtSide = (cell: number): boolean => cell % width === 0 || cell % width === width - 1;
    for (let before = Infinity; frozen.length < before;) {
      before = frozen.length;
      frozen = frozen.filter((cell) => (isAtSide(cell) || isHeld(cell, 1)) && isHeld(cell, width));
    }
    return frozen;
  }
}

function solidsOf({ terrain, game }: WorldView, { map }: FloorMap): Uint8Array {
  const solids = terrain.walls.blocked.map((isWall, cell) =>
    isWall ? 2 : Number(terrain.stops(cell, false)),
  );
  for (const object of map.objects) {
    const spec = game.classOf(object);
    const cell = terrain.walls.cellAt(object);
    const stays =
      game.isFixture(object) &&
      !isConditional(object) &&
      !spec.isPushed &&
      !spec.isGone?.(object, true);
    if (stays && !spec.bearsBlocks?.(true))
      solids[cell] = Math.max(solids[cell] ?? 0, spec.isSolid ? 2 : 1);
  }
  return solids;
}

/** For each fact that plates add, those plates. One that adds anything else could be of use alone. */
function groupsOn({ game }: Model, { map }: FloorMap): MapObject[][] {
  const groups = new Map<string, MapObject[]>();
  for (const object of map.objects) {
    const spec = game.classOf(object);
    if (!spec.heldDownBy) continue;
    const facts = (spec.footprint?.(object).adds ?? []).filter(({ id }) => id !== undefined);
    getOrInsert(groups, facts.map(keyOfFact).join(), () => []).push(object);
  }
  const hasRules = (plate: MapObject): boolean => 'rules' in plate && plate.rules.length > 0;
  return [...groups.values()].filter((plates) => !plates.some(hasRules));
}

/** By pulling a block away from the plate. */
function pushesTo(plate: number, solids: Uint8Array, width: number): Int32Array {
  const pushes = new Int32Array(solids.length).fill(NO_PAIR);
  const cells = [plate];
  pushes[plate] = 0;
  for (const cell of cells)
    for (const step of [1, -1, width, -width]) {
      const from = cell + step;
      const column = (cell % width) + 2 * (step % width);
      const canPush =
        solids[cell] === 0 && (solids[from] ?? 2) < 2 && (solids[from + step] ?? 2) < 2;
      if (!canPush || column < 0 || column >= width || pushes[from] !== NO_PAIR) continue;
      pushes[from] = (pushes[cell] ?? 0) + 1;
      cells.push(from);
    }
  return pushes;
}
