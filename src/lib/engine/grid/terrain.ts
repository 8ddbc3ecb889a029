import { distance, type Point } from '../../grid/directions';
import { DistanceField } from '../../grid/distance-field';
import { Grid } from '../../grid/grid';
import { objectsOfClass, SOLID, type LevelMap, type MapObject } from '../../model/level-map';

export type Fixture = MapObject<'door' | 'stairs' | 'exit' | 'goal'>;

const FIXTURES: readonly string[] = ['door', 'stairs', 'exit', 'goal'];
const NONE: readonly Fixture[] = [];

export const isFixture = (object: MapObject): object is Fixture => FIXTURES.includes(object.class);

/** The parts of a floor that play does not move, laid out for quick questions. */
export class Terrain {
  readonly walls: Grid;
  /** Walls and locked doors: what stops everyone who has no key. */
  readonly barriers: Grid;
  /** Walls and doors. */
  readonly opaque: Grid;
  /** The goals that are met by items, not by a step. */
  readonly itemGoals: MapObject<'goal'>[];
  private readonly fixtures = new Map<number, Fixture[]>();

  constructor(readonly map: LevelMap) {
    this.walls = Grid.fromRows(map.rows, SOLID);
    this.barriers = this.walls.copy();
    this.opaque = this.walls.copy();
    this.itemGoals = objectsOfClass(map, 'goal').filter((goal) => goal.needs.length > 0);
    for (const door of objectsOfClass(map, 'door')) {
      this.opaque.blocked[this.walls.cellAt(door)] = 1;
      if (door.key !== undefined) this.barriers.blocked[this.walls.cellAt(door)] = 1;
    }
    for (const fixture of map.objects.filter(isFixture)) {
      const cell = this.walls.cellAt(fixture);
      this.fixtures.set(cell, [...this.fixturesAt(cell), fixture]);
    }
  }

  fixturesAt(cell: number): readonly Fixture[] {
    return this.fixtures.get(cell) ?? NONE;
  }

  /** The key of a door here that `items` cannot open. */
  missingKey(at: Point, items: readonly string[]): string | undefined {
    for (const fixture of this.fixturesAt(this.walls.cellAt(at))) {
      if (fixture.class !== 'door' || fixture.key === undefined) continue;
      if (!items.includes(fixture.key)) return fixture.key;
    }
    return undefined;
  }

  /** Whether a blow or a step could pass between two cells. The rule is the same for everyone. */
  isWithinReach(from: Point, to: Point): boolean {
    return (
      distance(from, to) === 1 &&
      !this.barriers.isPinched(from.x, from.y, to.x - from.x, to.y - from.y)
    );
  }

  /** The cells that can be walked to without a key and without leaving the floor, nearest first. */
  cellsAround(from: Point): Int32Array {
    const waysOut = this.map.objects.filter(
      (object) => isFixture(object) && object.class !== 'door',
    );
    return new DistanceField(this.barriers)
      .avoid(waysOut.map((object) => this.walls.cellAt(object)))
      .aimAt(this.walls.cellAt(from))
      .reachable();
  }
}
