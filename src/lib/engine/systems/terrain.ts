import { distance, EIGHT_WAYS, FOUR_WAYS, type Direction, type Point } from '../../grid/directions';
import { DistanceField } from '../../grid/distance-field';
import type { Grid } from '../../grid/grid';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import { cellsUnder, keyOfObject, type LevelMap, type MapObject } from '../../model/level-map';
import { isSameList } from '../../model/memoize';
import type { Game } from '../core/game';
import type { ObjectClassDefinition } from '../core/object';
import type { Cover, Floor } from '../state/floor';
import { Ground } from './ground';

const directionsOn = (game: Game, { level }: Floor): number =>
  (game.level(level)?.diagonals ?? game.content.diagonals) ? EIGHT_WAYS : FOUR_WAYS;

function coversByCell(covers: readonly Cover[]): Map<number, string> {
  const byCell = new Map<number, string>();
  for (const { cell, ref } of covers) byCell.set(cell, ref);
  return byCell;
}

const NONE: readonly MapObject[] = [];
const NO_CELLS: readonly number[] = [];

/** A floor's ground and fixtures as they stand now, laid out for quick questions. It never changes. */
export class Terrain {
  readonly map: LevelMap;
  readonly walls: Grid;
  /** Walls, and what passes for one. */
  seemingWalls: Grid;
  /** Walls, locked doors and solid fixtures: what stops everyone who has no key. */
  readonly barriers: Grid;
  /** Walls, shut doors and ground that hides. */
  readonly opaque: Grid;
  /** The directions in which anyone may step, a bit each. */
  readonly directions: number;
  /** Those that are present, with blocks where they have been pushed to. */
  readonly fixtures: MapObject[] = [];
  /** By cell, the id of the living terrain that lies over the ground. Missing while there is none. */
  readonly covers: ReadonlyMap<number, string> | undefined;
  readonly base: Ground;
  /** The fixtures of each class that has an `update`, and those that can win the game. */
  readonly updated = new Map<ObjectClassDefinition, MapObject[]>();
  readonly goals: MapObject[] = [];
  private readonly switched: Floor['switched'];
  private readonly absent: Floor['absent'];
  private readonly moved: Floor['moved'];
  private readonly byCell = new Map<number, MapObject[]>();
  private readonly hidingCells: number[] = [];
  /** The covers that hide what their ground does not, or the other way round. */
  private readonly sightChanges: readonly number[];
  private coveredGround: ReadonlyMap<number, string> | undefined;
  /** 1 where there is a fixture or special ground, which is quicker to ask than the maps. */
  private readonly furnished: Uint8Array;

  /** It shares with `earlier`, a terrain of the same floor, what has not changed since. */
  constructor(
    readonly game: Game,
    floor: Floor,
    earlier?: Terrain,
  ) {
    const isSameGround = earlier?.base.changed === floor.changed;
    const base = (this.base = isSameGround ? earlier.base : new Ground(game, floor));
    this.map = base.map;
    this.walls = this.seemingWalls = base.walls;
    this.covers = floor.covers && coversByCell(floor.covers);
    this.directions = earlier?.directions ?? directionsOn(game, floor);
    this.switched = floor.switched;
    this.absent = floor.absent;
    this.moved = floor.moved;
    // Covers change on every turn, which must not cost a copy of the floor.
    if (isSameGround && (earlier.covers || floor.covers) && earlier.hasFixturesOf(floor)) {
      this.furnished = earlier.furnished;
      this.barriers = earlier.barriers;
      this.seemingWalls = earlier.seemingWalls;
      this.fixtures = earlier.fixtures;
      this.updated = earlier.updated;
      this.goals = earlier.goals;
      this.byCell = earlier.byCell;
      this.hidingCells = earlier.hidingCells;
    } else {
      this.furnished = base.marks.slice();
      this.barriers = base.walls.copy();
      this.installAll(floor);
    }
    this.sightChanges = this.coversThatChangeSight();
    const isSameSight =
      isSameGround &&
      isSameList(earlier.hidingCells, this.hidingCells) &&
      isSameList(earlier.sightChanges, this.sightChanges);
    this.opaque = isSameSight ? earlier.opaque : base.opaque.copy();
    for (const cell of this.sightChanges)
      this.opaque.blocked[cell] = Number(!base.opaque.blocked[cell]);
    for (const cell of this.hidingCells) this.opaque.blocked[cell] = 1;
  }

  /** By cell, the id of its terrain, which is its cover's if it has one. */
  get ground(): ReadonlyMap<number, string> {
    if (!this.covers) return this.base.terrain;
    return (this.coveredGround ??= new Map([...this.base.terrain, ...this.covers]));
  }

  /** Whether it may be another after a turn in which nobody does anything. */
  get changesByItself(): boolean {
    return this.covers !== undefined || this.base.living.size > 0;
  }

  hasSolidFixture(cell: number): boolean {
    return this.fixturesAt(cell).some((fixture) => this.game.classOf(fixture).isSolid);
  }

  /** The cells of the stairs, exits and goals. */
  waysOut(): number[] {
    return this.fixtures
      .filter((fixture) => this.game.classOf(fixture).isWayOut)
      .flatMap((fixture) => this.cellsOf(fixture));
  }

  cellsOf(fixture: MapObject): number[] {
    return cellsUnder(fixture).map((at) => this.walls.cellAt(at));
  }

  /** What leads on to another level, for a step that leaves the map. */
  edgeAt(from: Point, direction: Direction): MapObject | undefined {
    return this.fixturesAt(this.walls.cellAt(from)).find(
      (one) => this.game.classOf(one).leadsOff?.(one) === direction,
    );
  }

  /** Every step that may leave the map. */
  stepsOff(): { from: Point; direction: Direction }[] {
    return this.fixtures.flatMap((fixture) => {
      const direction = this.game.classOf(fixture).leadsOff?.(fixture);
      return direction ? cellsUnder(fixture).map((from) => ({ from, direction })) : [];
    });
  }

  /** Whether it has neither a fixture nor special ground. */
  isPlain(cell: number): boolean {
    return this.furnished[cell] === 0 && !this.covers?.has(cell);
  }

  fixturesAt(cell: number): readonly MapObject[] {
    return this.isPlain(cell) ? NONE : (this.byCell.get(cell) ?? NONE);
  }

  groundIdAt(cell: number): string | undefined {
    if (this.isPlain(cell)) return undefined;
    return this.covers?.get(cell) ?? this.base.terrain.get(cell);
  }

  groundAt(cell: number): TerrainDefinition | undefined {
    const ref = this.groundIdAt(cell);
    return ref === undefined ? undefined : this.game.content.terrain[ref];
  }

  /** Whether the ground here stops someone who walks, or flies. */
  stops(cell: number, flies: boolean): boolean {
    return this.groundAt(cell)?.[flies ? 'blocksFlying' : 'blocksWalking'] ?? false;
  }

  /** The ground that a monster will not go onto by itself. */
  shunned(flies: boolean): number[] {
    return [...this.ground.keys()].filter(
      (cell) => this.stops(cell, flies) || (!flies && this.groundAt(cell)?.avoided === true),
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
        fixture.class === 'door' && !this.switched.includes(keyOfObject(fixture)),
    );
  }

  /** Whether a blow or a step could pass between two cells. The rule is the same for everyone. */
  isWithinReach(from: Point, to: Point): boolean {
    if (distance(from, to) !== 1) return false;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    return (
      dx === 0 ||
      dy === 0 ||
      (this.directions === EIGHT_WAYS && !this.barriers.isPinched(from.x, from.y, dx, dy))
    );
  }

  /** Paths for someone with no keys, round the `avoided` cells too. */
  paths(flies: boolean, avoided: readonly number[] = []): DistanceField {
    return new DistanceField(this.barriers, this.directions)
      .avoid(this.shunned(flies))
      .avoid(avoided);
  }

  /** The cells that can be walked to without a key and without leaving the floor, nearest first. */
  cellsAround(from: Point, flies = false): Int32Array {
    return this.paths(flies, this.waysOut()).aimAt(this.walls.cellAt(from)).reachable();
  }

  private hasFixturesOf({ switched, absent, moved }: Floor): boolean {
    return this.switched === switched && this.absent === absent && this.moved === moved;
  }

  private coversThatChangeSight(): readonly number[] {
    if (!this.covers) return NO_CELLS;
    const { walls, opaque } = this.base;
    const cells: number[] = [];
    for (const [cell, ref] of this.covers) {
      const hides = this.game.content.terrain[ref]?.blocksSight ?? false;
      if (!walls.blocked[cell] && Number(hides) !== opaque.blocked[cell]) cells.push(cell);
    }
    return cells;
  }

  private installAll(floor: Floor): void {
    for (const { key, fixture } of this.base.fixtures) {
      const moved = floor.moved[key];
      if (!floor.absent.includes(key))
        this.install(
          moved ? { ...fixture, x: moved.x, y: moved.y } : fixture,
          floor.switched.includes(key),
        );
    }
  }

  private install(fixture: MapObject, isSwitched: boolean): void {
    const spec = this.game.classOf(fixture);
    if (spec.isGone?.(fixture, isSwitched)) return;
    this.fixtures.push(fixture);
    const isBarrier = spec.isSolid || spec.isBarrier?.(fixture, isSwitched);
    const hides = spec.blocksSight?.(fixture, isSwitched);
    for (const point of cellsUnder(fixture)) {
      const cell = this.walls.cellAt(point);
      if (!this.byCell.get(cell)?.push(fixture)) this.byCell.set(cell, [fixture]);
      this.furnished[cell] = 1;
      if (isBarrier) this.barriers.blocked[cell] = 1;
      if (hides) this.hidingCells.push(cell);
      if (!spec.passesForWall) continue;
      if (this.seemingWalls === this.walls) this.seemingWalls = this.walls.copy();
      this.seemingWalls.blocked[cell] = 1;
    }
    if (spec.isWon) this.goals.push(fixture);
    if (spec.update && !this.updated.get(spec)?.push(fixture)) this.updated.set(spec, [fixture]);
  }
}
