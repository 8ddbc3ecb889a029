// Content as plain JSON, for another engine.
import { FORMAT, formatOf, resolveContent } from '../engine';
import type { Bundle, Choices } from '../model/bundle';
import { dataAt, mapValues, type Data, type DataMap } from '../model/data';
import type { Field, Kind } from '../model/fields';
import type { Format } from '../model/format';
import { defaultOf } from '../model/inherit';
import { ownProperties, type LevelMap } from '../model/level-map';
import { defaultDifficulty } from '../model/resolve';
import { spelledOut, textFieldsIn, withTexts, type Piece } from './one-shape';
import { gameFieldOf, objectFieldsOf } from './output-fields';
import { withOverlapsStaged } from './stage-overlaps';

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

/** Compiled content, and what its schema is made from. */
export interface Compilation {
  content: Compiled;
  format: Format;
  /** The game, each definition and each map object, with its field. */
  pieces: Piece[];
  /** The number fields that are text, since the project has a formula or a word in them. */
  texts: ReadonlySet<Field>;
}

export function compilationOf(bundle: Bundle, choices: Choices): Compilation {
  const format = formatOf(bundle);
  const { vocabulary } = format;
  const { types: _, ...resolved } = resolveContent(bundle, choices) as object as DataMap;
  const pieces: Piece[] = [];
  const piece = (field: Field, value: Data, base?: Data): Piece =>
    pieces[pieces.push(spelledOut({ field, value, base }, vocabulary)) - 1]!;

  const difficulty = choices.difficulty ?? defaultDifficulty(bundle);
  const game = piece(gameFieldOf(format), { ...resolved, format: COMPILED_FORMAT, difficulty });
  const kinds = mapValues(format.kinds, (field, kind) =>
    mapValues(resolved[kind] as DataMap, (definition) =>
      piece(
        field,
        kind === 'generators' ? withOverlapsStaged(definition as DataMap, vocabulary) : definition,
        definition,
      ),
    ),
  );
  const objects = mapValues(bundle.maps, (map) =>
    ([...map.objects, ...(map.ownObjects ?? [])] as DataMap[]).map((object) => {
      const field = objectFieldsOf(format)[String(object.class)]!;
      // An object that the checker adds, such as a place to arrive at, has no defaults yet.
      const { cells: _, ...defaults } = defaultOf(field, vocabulary) as DataMap;
      const monster = dataAt(resolved.monsters, [String(object.ref)]);
      return piece(field, { ...object, ...defaults, ...object }, monster);
    }),
  );

  const texts = textFieldsIn(pieces, vocabulary);
  const shaped = (one: Piece): DataMap => withTexts(one, texts, vocabulary);
  const content = {
    ...shaped(game),
    ...mapValues(kinds, (table) => mapValues(table, shaped)),
    maps: mapValues(bundle.maps, ({ width, height, rows, terrain, platforms }, path) => {
      return { width, height, rows, objects: objects[path]!.map(shaped), terrain, platforms };
    }),
  };
  // Resolved values are shared with every game in play, so the caller gets a copy.
  return { content: JSON.parse(JSON.stringify(content)) as Compiled, format, pieces, texts };
}
