import type { Target } from './fields';
import type { Entity, Level, Project } from './format';
import type { Output } from './output';
import type { Tilesets } from './tilesets';

/** A level, with the names that it has in the new project. */
export interface NamedLevel {
  readonly id: string;
  readonly map: string;
  readonly level: Level;
}

/** What the levels of one project share while they become maps. */
export interface Conversion {
  /** Of the .ldtk file. */
  readonly path: string;
  readonly project: Project;
  readonly cellSize: number;
  readonly output: Output;
  readonly tilesets: Tilesets;
  /** Every entity has its object's id before any map is made, since references point ahead. */
  readonly objects: ReadonlyMap<Entity, Target>;
  readonly byIid: ReadonlyMap<string, Target>;
}
