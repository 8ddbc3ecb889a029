// The fields of types.yaml itself.
import type { DictionaryField, Field, Fields, RecordField } from '../fields';
import { OWN_TYPES, type OwnType } from '../own-types';

const BOUND = {
  type: 'number',
  min: -Number.MAX_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
} as const;

/** The keys that only some types take. The first type of `values`, `kind`, `of` and `fields` needs it. */
export const TAKEN_BY: Readonly<Record<string, readonly OwnType[]>> = {
  min: ['int', 'number', 'chance'],
  max: ['int', 'number', 'chance'],
  values: ['enum'],
  kind: ['ref'],
  of: ['list'],
  fields: ['map'],
  default: OWN_TYPES.filter((type) => type !== 'map'),
};

const byName = (of: Field, help: string): DictionaryField => ({ type: 'dictionary', of, help });

/** Lists and maps go `depth` deep in it, and below that it takes anything. */
function declaration(depth: number): RecordField {
  const inner: Field = depth > 0 ? declaration(depth - 1) : { type: 'any', help: '' };
  return {
    type: 'record',
    noun: 'declaration',
    help: 'A field of your own. A type alone is short for { type: … }.',
    shorthand: 'type',
    fields: {
      type: { type: 'choice', options: OWN_TYPES, required: true, help: 'What its values are.' },
      label: { type: 'text', help: 'What forms and tables call it; else its name.' },
      help: { type: 'text', help: 'What forms say of it.' },
      default: { type: 'any', help: 'Its value where none is given or inherited.' },
      required: { type: 'switch', help: 'Whether each definition must give or inherit it.' },
      min: { type: 'any', help: 'The least that a number or a chance may be.' },
      max: { type: 'any', help: 'The most that a number or a chance may be.' },
      values: {
        type: 'list',
        of: { type: 'text', help: 'A value.' },
        help: 'What an enum may be.',
      },
      kind: {
        type: 'text',
        help: 'What a ref names: a kind such as items, or levels, maps or pictures.',
      },
      of: { ...inner, help: 'The type of each entry of a list.' },
      fields: byName(inner, 'The fields of a map, by name.'),
    },
  };
}

/** One declaration, without a look at those within it. */
export const DECLARATION = declaration(0);

export const boundOf = (type: OwnType): Field =>
  type === 'chance' ? { ...BOUND, type, min: 0, max: 1000, help: '' } : { ...BOUND, help: '' };

const sections = (declared: Field): Fields => {
  const fields = byName(declared, 'Fields, by name.');
  return {
    fields: byName(fields, 'More fields for built-in kinds, such as monsters.'),
    kinds: byName(fields, 'Kinds of your own. Each gets a folder of its name.'),
    objects: byName(fields, 'Classes of map objects of your own.'),
    checks: byName(
      {
        type: 'list',
        help: 'What each definition of the kind must meet.',
        of: {
          type: 'record',
          noun: 'check',
          help: 'A condition, and what to say where it does not hold.',
          shorthand: 'test',
          fields: {
            test: {
              type: 'text',
              required: true,
              help: 'A formula over its fields, such as hp <= 20 * level.',
            },
            message: { type: 'text', help: 'What to say where it does not hold.' },
            severity: {
              type: 'choice',
              options: ['error', 'warning'],
              help: 'An error, unless this says otherwise.',
            },
          },
        },
      },
      'Conditions of your own, by kind.',
    ),
    columns: byName(
      byName(
        { type: 'text', help: 'A formula over its fields.' },
        'Formulas, by the name of the column.',
      ),
      'Columns that tables work out, by kind.',
    ),
  };
};

const fileOf = (declared: Field): RecordField => ({
  type: 'record',
  noun: 'types.yaml',
  help: 'The fields, kinds and classes that a project adds.',
  fields: sections(declared),
});

/** The file down to its declarations, which are checked one by one. */
export const TYPES_OUTLINE = fileOf({ type: 'any', help: '' });

/** The whole file, for completion and its JSON Schema, which would double with each level more. */
export const TYPES_FIELD = fileOf(declaration(2));
