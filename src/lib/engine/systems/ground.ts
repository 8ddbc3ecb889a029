import { Grid } from '../../grid/grid';
import { isLiving } from '../../model/definitions/terrain';
import { keyOfObject, OPEN, SOLID, type LevelMap, type MapObject } from '../../model/level-map';
import type { Game } from '../core/game';
import type { Floor } from '../state/floor';

export function mapOf(game: Game, floor: Floor): LevelMap {
  return floor.layout ?? game.bundle.maps[game.knownLevel(floor.level).map!]!;
}

export const isConditional = (object: MapObject): boolean =>
  'when' in object && object.when.length > 0;

/** The part of a floor's terrain that its fixtures do not change, so that moving one is cheap. */
export class Ground {
  readonly map: LevelMap;
  readonly changed: Floor['changed'];
  readonly walls: Grid;
  /** Walls, and terrain that hides. */
  readonly opaque: Grid;
  /** By cell, the id of its terrain. */
  readonly terrain = new Map<number, string>();
  /** 1 for each of those cells. */
  readonly marks: Uint8Array;
  /** Those of them whose terrain is living, and will be a cover after the next turn. */
  readonly living = new Map<number, string>();
  /** By key, in the map's order. */
  readonly objects: ReadonlyMap<string | null, MapObject>;
  /** Wherever they are now, and whether or not they are present. */
  readonly fixtures: { key: string; fixture: MapObject }[];
  /** Whether anything here can come or go by itself, so that a turn must look. */
  readonly comesAndGoes: boolean;

  constructor(game: Game, floor: Floor) {
    const map = (this.map = mapOf(game, floor));
    this.changed = floor.changed;
    this.walls = Grid.fromRows(map.rows, SOLID);
    this.layTerrain(game);
    this.marks = new Uint8Array(this.walls.blocked.length);
    this.opaque = this.walls.copy();
    for (const [cell, ref] of this.terrain) {
      this.marks[cell] = 1;
      const definition = game.definition('terrain', ref);
      if (definition.blocksSight) this.opaque.blocked[cell] = 1;
      if (isLiving(definition) && !this.walls.blocked[cell]) this.living.set(cell, ref);
    }
    this.objects = new Map(map.objects.map((object) => [keyOfObject(object), object]));
    this.fixtures = map.objects
      .filter((object) => game.isFixture(object))
      .map((fixture) => ({ key: keyOfObject(fixture), fixture }));
    this.comesAndGoes = map.objects.some(
      (object) =>
        isConditional(object) || (object.class === 'monster' && object.respawn !== undefined),
    );
  }

  private layTerrain(game: Game): void {
    const { blocked } = this.walls;
    const lay = (cell: number, ref: string): unknown =>
      game.defines('terrain', ref) && this.terrain.set(cell, ref);
    for (const [ref, cells] of Object.entries(this.map.terrain ?? {}))
      for (const cell of cells) lay(cell, ref);
    for (const [cell, into] of Object.entries(this.changed)) {
      if (Number(cell) >= blocked.length) continue;
      blocked[Number(cell)] = into === SOLID ? 1 : 0;
      this.terrain.delete(Number(cell));
      if (into !== SOLID && into !== OPEN) lay(Number(cell), into);
    }
  }
}
