// One floor as a bot knows it, and the shortest ways over that.
import { footprintOf } from '../../engine';
import type { World } from '../../engine/core/world';
import type { Creature } from '../../engine/state/creature';
import type { FloorMemory } from '../../engine/state/floor';
import { itemsOf } from '../../engine/systems/inventory';
import { isLurking, looksSwitched } from '../../engine/systems/knowledge';
import { knownTerrain } from '../../engine/systems/memory';
import type { Terrain } from '../../engine/systems/terrain';
import { DX, DY } from '../../grid/directions';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import { mentions } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { isSameList, memoize } from '../../model/memoize';
import { isSolidFixture, leadsOut } from '../library';

const [FREE, RISKY, BARRED] = [0, 1, 2];

/** Straight steps come first, so that a walk does not zigzag. */
const WAYS = [0, 2, 4, 6, 1, 3, 5, 7];

const isTreacherous = memoize((terrain: TerrainDefinition) => {
  const { adds, removes } = footprintOf(terrain);
  const isHarmful =
    mentions(removes, 'hp') || mentions(adds, 'position') || mentions(adds, 'status');
  return terrain.avoided || isHarmful;
});

export interface Wish {
  goals?: Iterable<number>;
  /** Whether any cell that has not been seen will do, but for these. */
  unseenBut?: ReadonlySet<number>;
  /** Whether it may cross traps, bad ground and monsters that keep still. */
  isDaring?: boolean;
  mostSteps?: number;
}

export class KnownGround {
  /** Who is in sight now, and is not passing for an item. */
  inSight: Creature[] = [];
  /** By cell, those who keep still, where they were last seen. */
  readonly idlers = new Map<number, Creature>();
  terrain!: Terrain;

  private readonly footing: Uint8Array;
  /** The footing as it would be with no fixtures. */
  private readonly bare: Uint8Array;
  private readonly visits: Uint32Array;
  private readonly goals: Uint32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private stamp = 0;
  private laid: { flies: boolean; memory: FloorMemory; items: string[] } | undefined;
  private bounds: Uint8Array | undefined;

  constructor(readonly world: World) {
    const size = world.floor.seen.length;
    this.footing = new Uint8Array(size);
    this.bare = new Uint8Array(size);
    this.visits = new Uint32Array(size);
    this.goals = new Uint32Array(size);
    this.cameFrom = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  get heroCell(): number {
    return this.world.terrain.walls.cellAt(this.world.state.hero);
  }

  /** Call before each action. `bounds` has a 1 for each cell that the hero may go to, if it may not go to all. */
  look(bounds: Uint8Array | undefined): void {
    const { world, idlers } = this;
    const { walls } = world.terrain;
    this.inSight = [];
    for (const one of world.floor.creatures) {
      if (!world.isVisible(one) || isLurking(world, one)) continue;
      this.inSight.push(one);
      if (!world.statsOf(one).moves || world.isAsleep(one)) idlers.set(walls.cellAt(one), one);
    }
    if (idlers.size > 0) this.forgetTheGone();
    if (bounds !== this.bounds) [this.bounds, this.laid] = [bounds, undefined];
  }

  /** The cells of a shortest way, with the first step last. Its goal may be a cell that cannot be crossed. */
  route({
    goals = [],
    unseenBut,
    isDaring = false,
    mostSteps = Infinity,
  }: Wish): number[] | undefined {
    const stamp = ++this.stamp;
    let hasGoal = unseenBut !== undefined;
    for (const goal of goals) [this.goals[goal], hasGoal] = [stamp, true];
    if (!hasGoal) return undefined;
    this.refresh();
    for (const [cell, { kind }] of this.idlers)
      if (this.goals[cell] !== stamp && (!isDaring || kind === 'npcs')) this.visits[cell] = stamp;
    const start = this.heroCell;
    const found = this.spread(start, isDaring ? RISKY : FREE, mostSteps, unseenBut);
    if (found < 0) return undefined;
    const path: number[] = [];
    for (let cell = found; cell !== start; cell = this.cameFrom[cell]!) path.push(cell);
    return path;
  }

  isFree(cell: number): boolean {
    this.refresh();
    return this.world.floor.seen[cell] === 1 && this.footing[cell] === FREE;
  }

  isInBounds(cell: number): boolean {
    return this.bounds?.[cell] !== 0;
  }

  /** Returns the goal that was found, or -1. */
  private spread(
    start: number,
    worst: number,
    mostSteps: number,
    unseenBut?: ReadonlySet<number>,
  ): number {
    const { footing, visits, goals, cameFrom, queue, stamp } = this;
    const { seen } = this.world.floor;
    const { barriers, directions: ways } = this.terrain;
    const { width, height, offsets, blocked } = barriers;
    visits[start] = stamp;
    queue[0] = start;
    for (let head = 0, tail = 1, ringEnd = 1, steps = 1; head < tail; head++) {
      if (head === ringEnd) [ringEnd, steps] = [tail, steps + 1];
      if (steps > mostSteps) break;
      const from = queue[head]!;
      const x = from % width;
      const isInner = x > 0 && x < width - 1 && from >= width && from < width * (height - 1);
      for (let index = 0; index < 8; index++) {
        const way = WAYS[index]!;
        const cell = from + offsets[way]!;
        if (!isInner && !barriers.contains(x + DX[way]!, (from - x) / width + DY[way]!)) continue;
        if (visits[cell] === stamp || !(ways & (1 << way))) continue;
        if (way & 1) {
          const beside = from + DX[way]!;
          const ahead = cell - DX[way]!;
          if (blocked[beside]! & seen[beside]! & blocked[ahead]! & seen[ahead]!) continue;
        }
        visits[cell] = stamp;
        cameFrom[cell] = from;
        if (goals[cell] === stamp) return cell;
        if (seen[cell] === 0) {
          if (unseenBut && !unseenBut.has(cell)) return cell;
        } else if (footing[cell]! <= worst) queue[tail++] = cell;
      }
    }
    return -1;
  }

  private forgetTheGone(): void {
    const { world, idlers } = this;
    const { walls } = world.terrain;
    for (const [cell, one] of idlers) {
      const isThere = walls.cellAt(one) === cell && world.isAlive(one);
      if (
        isThere
          ? this.inSight.includes(one) && world.statsOf(one).moves && !world.isAsleep(one)
          : world.isVisible(walls.pointOf(cell))
      )
        idlers.delete(cell);
    }
  }

  /** Weighs the ground anew if it has changed, and the fixtures if the keys in hand have. */
  refresh(): void {
    const { world, footing, bare, laid } = this;
    const { state, floor } = world;
    const terrain = knownTerrain(world);
    const { flies } = world.statsOf(state.hero);
    const isSameGround = terrain === this.terrain && laid?.flies === flies;
    if (isSameGround && laid.memory === floor.memory && isSameList(laid.items, itemsOf(state.hero)))
      return;
    [this.terrain, this.laid] = [
      terrain,
      { flies, memory: floor.memory, items: [...itemsOf(state.hero)] },
    ];
    if (!isSameGround) this.weighGround(flies);
    footing.set(bare);
    for (const fixture of terrain.fixtures) {
      const cell = terrain.walls.cellAt(fixture);
      footing[cell] = Math.max(footing[cell]!, this.footingOn(fixture, flies));
    }
  }

  private weighGround(flies: boolean): void {
    const { terrain, bare, bounds } = this;
    const { blocked } = terrain.walls;
    for (let cell = 0; cell < bare.length; cell++)
      bare[cell] = blocked[cell] || bounds?.[cell] === 0 ? BARRED : FREE;
    const levels = new Map<string, number>();
    for (const [cell, ref] of terrain.ground) {
      if (!levels.has(ref))
        levels.set(
          ref,
          terrain.stops(cell, flies)
            ? BARRED
            : !flies && isTreacherous(terrain.groundAt(cell)!)
              ? RISKY
              : FREE,
        );
      bare[cell] = Math.max(bare[cell]!, levels.get(ref)!);
    }
  }

  private footingOn(fixture: MapObject, flies: boolean): number {
    const { terrain } = this;
    if (isSolidFixture(fixture) || leadsOut(fixture)) return BARRED;
    if (fixture.class === 'trap') {
      const isKnownToBite = looksSwitched(this.world, fixture) ? !fixture.once : !fixture.hidden;
      return isKnownToBite && !flies ? RISKY : FREE;
    }
    if (fixture.class !== 'door' || looksSwitched(this.world, fixture)) return FREE;
    const isLocked = terrain.missingKey(fixture, itemsOf(this.world.state.hero)) !== undefined;
    return fixture.sealed || isLocked ? BARRED : FREE;
  }
}
