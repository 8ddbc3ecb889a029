// Content as plain JSON, for another engine.
import { FORMAT, resolveContent } from '../engine';
import type { Bundle, Choices } from '../model/bundle';
import { mapValues, type DataMap } from '../model/data';
import type { Kind } from '../model/fields';
import { ownProperties, type LevelMap } from '../model/level-map';
import { defaultDifficulty } from '../model/resolve';

const COMPILED_FORMAT = 1;

/** What stands where, without art. */
export interface Floor {
  width: number;
  height: number;
  /** From the top, a character a cell: `#` is solid and `.` is open. */
  rows: string[];
  /** Each also has the properties of its class, such as `ref`. */
  objects: { class: string; x: number; y: number; name?: string; [property: string]: unknown }[];
  /** By terrain id, the cells that are of it, each as `y * width + x`. */
  terrain?: Record<string, number[]>;
  /** The cells that bear a body from above in a side view. */
  platforms?: number[];
}

/** The fields of game.yaml are at the top too, beside a table by id for each kind of definition. */
export interface Compiled extends Record<Kind, Record<string, DataMap>> {
  format: number;
  difficulty: string | null;
  title: string;
  hero: DataMap;
  levels: DataMap[];
  /** The drawn maps, by their paths in the project. */
  maps: Record<string, Floor>;
  [field: string]: unknown;
}

/** A generated floor, whose objects have only the properties that are not at their defaults. */
export const plainFloor = ({ width, height, rows, objects, terrain }: LevelMap): Floor => ({
  width,
  height,
  rows,
  objects: objects.map((object) => {
    const { class: name, x, y } = object;
    return { class: name, x, y, name: object.name, ...ownProperties(FORMAT, object) };
  }),
  terrain,
});

export function compileContent(bundle: Bundle, choices: Choices): Compiled {
  const compiled = {
    ...resolveContent(bundle, choices),
    format: COMPILED_FORMAT,
    difficulty: choices.difficulty ?? defaultDifficulty(bundle),
    maps: mapValues(bundle.maps, (map) => {
      const { width, height, rows, objects, ownObjects = [], terrain, platforms } = map;
      return { width, height, rows, objects: [...objects, ...ownObjects], terrain, platforms };
    }),
  };
  // Resolved values are shared with every game in play, so the caller gets a copy.
  return JSON.parse(JSON.stringify(compiled)) as Compiled;
}
