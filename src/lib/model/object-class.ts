// What tools know of a class of map object. Each class is one file in the engine's library.
import type { Fields, RecordField } from './fields';

/** By name, the fields of each class. A class's file adds its own line to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by declaration merging
export interface ObjectFields {}

/** How a fixture stands, for picking its tile. */
interface Surroundings {
  isSwitched: boolean;
  isSolid(x: number, y: number): boolean;
}

export interface ObjectSpec<O = never, F extends Fields = Fields> extends RecordField {
  fields: F;
  /**
   * A `spawn` puts a creature or an item on the floor, and a `marker` only names a place. Any other
   * object is a fixture: it stays on the floor, and can be switched.
   */
  role?: 'spawn' | 'marker';
  /**
   * A `region` has all the cells that its shape covers, and a `line` those of its corners. A `wide`
   * object has them only on the grid, and may not lie wholly in a wall. Any other has one cell.
   */
  shape?: 'region' | 'wide' | 'line';
  /** It is worked out from a project's files, and nobody places it on a map. */
  isDerived?: boolean;
  /** It stops everyone on the grid. */
  isSolid?: boolean;
  /** Whether it stops a body in a side view, where most fixtures stand behind the path. */
  blocksBodies?(object: O): boolean;
  /** Though solid, it may be pushed aside or broken. */
  givesWay?: boolean;
  /** It leads off the floor or ends the game, so nothing is put or led across it. */
  isWayOut?: boolean;
  /** It leads off the floor too, but on the grid only by a step off the map. */
  isEdge?: boolean;
  /** It may stand in a wall. */
  worksInWall?: boolean;
  /** Placing it in the editor takes the wall off its cell. */
  opensWall?: boolean;
  /** It stands in a wall, whose cell is open once it is gone. Searching for it is a step into it. */
  passesForWall?: boolean;
  /** The hero has no need to get to it. */
  isOptional?: boolean;
  /** A second character is for when it is switched. A class with no glyph is never shown in play. */
  glyph?: string;
  color?: string;
  /** The name of its tile among the built-in ones. */
  tile?(object: O, surroundings: Surroundings): string;
  /** A map's own art for it stays when it is switched. */
  keepsArt?: boolean;
}

/** Whether the hero can leave the floor by it. */
export const leadsOn = ({ isWayOut, isEdge }: Pick<ObjectSpec, 'isWayOut' | 'isEdge'>): boolean =>
  !!(isWayOut ?? isEdge);
