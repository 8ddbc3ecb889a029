// The fields of compiled content: those of the format, and what only the output has.
import { mapValues } from '../model/data';
import type { Field, Fields, RecordField } from '../model/fields';
import { classesOf, type Format } from '../model/format';
import { memoizeOne } from '../model/memoize';

const measure = (type: 'integer' | 'number', help: string): Field => ({
  type,
  min: -Infinity,
  max: Infinity,
  required: true,
  help,
});

const whole = (help: string): Field => measure('integer', help);
const listOf = (of: Field, help: string): Field => ({ type: 'list', of, help });
const recordOf = (noun: string, help: string, fields: Fields): RecordField => ({
  type: 'record',
  noun,
  help,
  fields,
});

const CELL = {
  x: whole('Its column, from 0 at the left.'),
  y: whole('Its row, from 0 at the top.'),
};

const PLACEMENT: Fields = {
  id: whole('Unique within its map.'),
  name: { type: 'text', help: 'What the map calls it.' },
  ...CELL,
};

const SIZE = { width: measure('number', 'In cells.'), height: measure('number', 'In cells.') };

const CELLS = listOf(
  recordOf('cell', 'A cell.', CELL),
  'The cells that it covers if it is drawn over several, or the corners of a path.',
);

const cellNumbers = (help: string): Field => listOf(whole('A cell, as y * width + x.'), help);
const TERRAIN: Field = {
  type: 'dictionary',
  keys: 'terrain',
  of: cellNumbers('The cells that are of it.'),
  help: 'The cells of each terrain.',
};
const PLATFORMS = cellNumbers('The cells that bear a body from above in a side view.');

/** Unlike other lists and dictionaries, these are left out where they would be empty. */
export const isOmittedIfEmpty = (field: Field): boolean =>
  [CELLS, TERRAIN, PLATFORMS].includes(field);

/** Without its `objects`, whose fields go by their classes. */
export const MAP_FIELD = recordOf('map', 'A drawn map, without its art.', {
  width: whole('In cells.'),
  height: whole('In cells.'),
  rows: listOf({ type: 'text', help: 'A row.' }, 'From the top: # is solid and . is open.'),
  terrain: TERRAIN,
  platforms: PLATFORMS,
});

export const objectFieldsOf = memoizeOne((format: Format): Record<string, RecordField> =>
  mapValues({ ...classesOf(format), ...format.derived }, ({ help, fields }, name) =>
    recordOf(name, help, {
      class: { type: 'choice', options: [name], required: true, help: 'Its class.' },
      ...PLACEMENT,
      ...(Object.hasOwn(format.own?.objects ?? {}, name) ? SIZE : { cells: CELLS }),
      ...fields,
    }),
  ),
);

/** The game's fields, with a level's id as one of the levels. */
export const gameFieldOf = memoizeOne(({ game }: Format): RecordField => {
  const levels = game.fields.levels as Field & { of: RecordField };
  const id: Field = { type: 'ref', to: 'levels', required: true, help: 'Its id.' };
  const fields: Fields = {
    ...game.fields,
    levels: { ...levels, of: { ...levels.of, fields: { ...levels.of.fields, id } } } as Field,
    difficulty: { type: 'text', required: true, help: 'The difficulty that was applied.' },
  };
  return { ...game, fields };
});
