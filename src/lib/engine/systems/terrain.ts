import { distance, EIGHT_WAYS, FOUR_WAYS, type Point } from '../../grid/directions';
import { DistanceField } from '../../grid/distance-field';
import { Grid } from '../../grid/grid';
import { own } from '../../model/data';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import {
  keyOfObject,
  OPEN,
  SOLID,
  type LevelMap,
  type MapObject,
  type ObjectClass,
} from '../../model/level-map';
import type { Game } from '../core/game';
import type { Floor } from '../state/floor';

export type Fixture = MapObject<
  Exclude<ObjectClass, 'start' | 'monster' | 'npc' | 'item' | 'path'>
>;

const NOT_FIXTURES: readonly string[] = ['start', 'monster', 'npc', 'item', 'path'];
const SOLID_FIXTURES: readonly string[] = ['chest', 'stash', 'lever', 'block'];
const WAYS_OUT: readonly string[] = ['stairs', 'exit', 'goal'];
const NONE: readonly Fixture[] = [];

export const isFixture = (object: MapObject): object is Fixture =>
  !NOT_FIXTURES.includes(object.class);

export const isSolidFixture = (object: MapObject): boolean => SOLID_FIXTURES.includes(object.class);

export const isConditional = (object: MapObject): boolean =>
  'when' in object && object.when.length > 0;

export const isWayOut = (object: MapObject): boolean => WAYS_OUT.includes(object.class);

export function mapOf(game: Game, floor: Floor): LevelMap {
  return floor.layout ?? game.bundle.maps[game.level(floor.level)!.map!]!;
}

/** A floor's ground and fixtures as they stand now, laid out for quick questions. A change makes a new one. */
export class Terrain {
  readonly map: LevelMap;
  readonly walls: Grid;
  /** Walls, locked doors and solid fixtures: what stops everyone who has no key. */
  readonly barriers: Grid;
  /** Walls, shut doors and ground that hides. */
  readonly opaque: Grid;
  /** The directions in which anyone may step, a bit each. */
  readonly ways: number;
  /** Those that are present, with blocks where they have been pushed to. */
  readonly fixtures: Fixture[];
  /** Whether anything here can come, go or be pressed down, so that a turn must look. */
  readonly isLively: boolean;
  /** By cell, the id of its terrain. */
  readonly ground = new Map<number, string>();
  private readonly byCell = new Map<number, Fixture[]>();
  /** 1 where there is a fixture or special ground, which is quicker to ask than the maps. */
  private readonly furnished: Uint8Array;

  constructor(
    private readonly game: Game,
    private readonly floor: Floor,
  ) {
    this.map = mapOf(game, floor);
    this.ways =
      (game.level(floor.level)!.diagonals ?? game.content.diagonals) ? EIGHT_WAYS : FOUR_WAYS;
    this.walls = Grid.fromRows(this.map.rows, SOLID);
    this.layGround();
    this.furnished = new Uint8Array(this.walls.blocked.length);
    for (const cell of this.ground.keys()) this.furnished[cell] = 1;
    this.barriers = this.walls.copy();
    this.opaque = this.walls.copy();
    for (const cell of this.ground.keys())
      if (this.groundAt(cell)!.blocksSight) this.opaque.blocked[cell] = 1;
    this.fixtures = this.map.objects.filter(isFixture).flatMap((fixture) => {
      const key = keyOfObject(fixture);
      const moved = own(floor.moved, key);
      const isBroken = fixture.class === 'stash' && fixture.breaks && floor.switched.includes(key);
      return floor.absent.includes(key) || isBroken
        ? []
        : moved
          ? { ...fixture, ...moved }
          : fixture;
    });
    for (const fixture of this.fixtures) this.install(fixture);
    this.isLively = this.map.objects.some(
      (object) =>
        isConditional(object) ||
        object.class === 'plate' ||
        (object.class === 'monster' && object.respawn !== undefined),
    );
  }

  /** Whether it has neither a fixture nor special ground. */
  isPlain(cell: number): boolean {
    return this.furnished[cell] === 0;
  }

  fixturesAt(cell: number): readonly Fixture[] {
    return this.isPlain(cell) ? NONE : (this.byCell.get(cell) ?? NONE);
  }

  groundAt(cell: number): TerrainDefinition | undefined {
    const ref = this.isPlain(cell) ? undefined : this.ground.get(cell);
    return ref === undefined ? undefined : this.game.content.terrain[ref];
  }

  /** Whether a door or chest is open, a lever pulled, a plate down or a trap sprung. */
  isSwitched(fixture: Fixture): boolean {
    return this.floor.switched.includes(keyOfObject(fixture));
  }

  /** Whether the ground here stops someone who walks, or flies. */
  stops(cell: number, flies: boolean): boolean {
    return this.groundAt(cell)?.[flies ? 'blocksFlying' : 'blocksWalking'] ?? false;
  }

  /** The ground that a monster will not go onto by itself. */
  shunned(flies: boolean): number[] {
    return [...this.ground.keys()].filter(
      (cell) => this.stops(cell, flies) || (!flies && this.groundAt(cell)!.avoided),
    );
  }

  /** The key of a shut door here that `items` cannot open. */
  missingKey(at: Point, items: readonly string[]): string | undefined {
    const key = this.shutDoorAt(at)?.key;
    return key !== undefined && !items.includes(key) ? key : undefined;
  }

  shutDoorAt(at: Point): MapObject<'door'> | undefined {
    return this.fixturesAt(this.walls.cellAt(at)).find(
      (fixture): fixture is MapObject<'door'> =>
        fixture.class === 'door' && !this.isSwitched(fixture),
    );
  }

  /** Whether a blow or a step could pass between two cells. The rule is the same for everyone. */
  isWithinReach(from: Point, to: Point): boolean {
    if (distance(from, to) !== 1) return false;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return (
      dx === 0 ||
      dy === 0 ||
      (this.ways === EIGHT_WAYS && !this.barriers.isPinched(from.x, from.y, dx, dy))
    );
  }

  /** Paths for someone with no keys, round the `avoided` cells too. */
  paths(flies: boolean, avoided: readonly number[] = []): DistanceField {
    return new DistanceField(this.barriers, this.ways).avoid(this.shunned(flies)).avoid(avoided);
  }

  /** The cells that can be walked to without a key and without leaving the floor, nearest first. */
  cellsAround(from: Point, flies = false): Int32Array {
    const waysOut = this.fixtures.filter(isWayOut).map((fixture) => this.walls.cellAt(fixture));
    return this.paths(flies, waysOut).aimAt(this.walls.cellAt(from)).reachable();
  }

  private layGround(): void {
    const { blocked } = this.walls;
    const lay = (cell: number, ref: string): unknown =>
      this.game.defines('terrain', ref) && this.ground.set(cell, ref);
    for (const [ref, cells] of Object.entries(this.map.terrain ?? {}))
      for (const cell of cells) lay(cell, ref);
    for (const [cell, into] of Object.entries(this.floor.changed)) {
      if (Number(cell) >= blocked.length) continue;
      blocked[Number(cell)] = into === SOLID ? 1 : 0;
      this.ground.delete(Number(cell));
      if (into !== SOLID && into !== OPEN) lay(Number(cell), into);
    }
  }

  private install(fixture: Fixture): void {
    for (const point of (fixture.class === 'area' && fixture.cells) || [fixture]) {
      const cell = this.walls.cellAt(point);
      this.byCell.set(cell, [...this.fixturesAt(cell), fixture]);
      this.furnished[cell] = 1;
    }
    const cell = this.walls.cellAt(fixture);
    if (isSolidFixture(fixture)) this.barriers.blocked[cell] = 1;
    if (fixture.class !== 'door' || this.isSwitched(fixture)) return;
    this.opaque.blocked[cell] = 1;
    if (fixture.key !== undefined || fixture.sealed) this.barriers.blocked[cell] = 1;
  }
}
