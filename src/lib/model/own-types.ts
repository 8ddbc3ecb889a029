// What a project declares in types.yaml, and the format that this gives it.
import { mapValues, own, type Data } from './data';
import { clamp } from './decimal';
import { extendsField, nameField } from './definitions/common';
import type { Field, Fields, Kind, RecordField, RefTarget } from './fields';
import { withKind, type Format } from './format';
import { LIMITS } from './limits';
import { memoize } from './memoize';

export const OWN_TYPES = [
  'text',
  'int',
  'number',
  'bool',
  'chance',
  'dice',
  'color',
  'enum',
  'ref',
  'list',
  'map',
] as const;

export type OwnType = (typeof OWN_TYPES)[number];

export interface OwnField {
  /** Missing if its declaration has an error. It then takes any value, so that the error stands alone. */
  type?: OwnType;
  label?: string;
  help?: string;
  default?: Data;
  required?: boolean;
  min?: number;
  max?: number;
  /** Of an enum, a ref, a list and a map, in that order. */
  values?: string[];
  kind?: string;
  of?: OwnField;
  fields?: OwnFields;
}

export type OwnFields = Record<string, OwnField>;

export interface OwnCheck {
  test: string;
  message?: string;
  severity?: 'error' | 'warning';
}

/** Each section goes by the name of a kind or, for `objects`, of a class. */
export interface OwnTypes {
  fields: Record<string, OwnFields>;
  kinds: Record<string, OwnFields>;
  objects: Record<string, OwnFields>;
  checks: Record<string, OwnCheck[]>;
  /** By name, the formula of each computed column. */
  columns: Record<string, Record<string, string>>;
}

/** The sections that declare fields. */
export const FIELD_SECTIONS = ['fields', 'kinds', 'objects'] as const;

export type FieldSection = (typeof FIELD_SECTIONS)[number];

/** Prices and weights in other games' data go far past what the engine's own numbers may. */
const LARGEST = Number.MAX_SAFE_INTEGER;

/** A field, but for what all have. */
type Shape = Field extends infer One ? (One extends Field ? Omit<One, 'help'> : never) : never;

function shapeOf(declared: OwnField, name: string, isComplete: boolean): Shape {
  const { type, min, max, values = [], kind, of = {}, fields = {} } = declared;
  switch (type) {
    case 'text':
      return { type };
    case 'color':
      return { type: 'text', format: 'color' };
    case 'int':
    case 'number':
      return { type: type === 'int' ? 'integer' : type, min: min ?? -LARGEST, max: max ?? LARGEST };
    case 'chance':
      return { type, min: min ?? 0, max: max ?? 1 };
    case 'bool':
      return { type: 'switch' };
    case 'dice':
      return { type, signed: true };
    case 'enum':
      return { type: 'choice', options: values, ownEnum: name };
    case 'ref':
      return { type, to: kind as RefTarget };
    case 'list':
      return { type, of: { ...fieldFor(of, name, true), ownName: undefined } };
    case 'map':
      return { type: 'record', noun: lastStep(name), fields: fieldsFor(fields, name, isComplete) };
    case undefined:
      return { type: 'any' };
  }
}

const lastStep = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/**
 * `name` is its whole name, such as `kinds.recipes.time`. A value `isComplete` if it inherits
 * nothing, as a list's entry does. Any other may get what is required from its parent.
 */
export const fieldFor = (declared: OwnField, name: string, isComplete = false): Field =>
  ({
    ...shapeOf(declared, name, isComplete),
    help: declared.help ?? '',
    label: declared.label,
    ...(declared.default !== undefined && { default: declared.default }),
    ...(declared.required && (isComplete ? { required: true } : { isRequiredInTheEnd: true })),
    ownName: name,
  }) as Field;

const fieldsFor = (declared: OwnFields, owner: string, isComplete = false): Fields =>
  mapValues(declared, (one, key) => fieldFor(one, `${owner}.${key}`, isComplete));

/** "recipes" gives "recipe", and "enemies" "enemy". */
export const singularOf = (kind: string): string =>
  kind.replace(/(?<=[^aeiou])ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|(?<=[^su])s$/, '');

const OWN_GROUP = 'Your own fields';

function withFields<R extends RecordField>(record: R, more: Fields = {}): R {
  const grouped = mapValues(more, (field) => ({ ...field, group: OWN_GROUP }));
  const usual = record.usual && [...record.usual, ...Object.keys(more)];
  return { ...record, fields: { ...record.fields, ...grouped }, usual };
}

const withRecordAt = <R extends RecordField>(record: R, key: string, more?: Fields): R => ({
  ...record,
  fields: { ...record.fields, [key]: withFields(record.fields[key] as RecordField, more) },
});

const extended = memoize((types: OwnTypes, base: Format): Format => {
  const more = mapValues(types.fields, (fields, kind) => fieldsFor(fields, `fields.${kind}`));
  const { monster } = base.objects;
  const format: Format = {
    ...base,
    kinds: mapValues(base.kinds, (record, kind) =>
      own(more, kind) ? withFields(record, more[kind]) : record,
    ) as Format['kinds'],
    // Every hero extends the game's own, and a monster on a map may differ in any field.
    game: more.heroes ? withRecordAt(base.game, 'hero', more.heroes) : base.game,
    objects: {
      ...base.objects,
      ...(monster &&
        more.monsters && { monster: withRecordAt(monster, 'override', more.monsters) }),
    },
    own: {
      base,
      types,
      objects: mapValues(types.objects, (fields, name) => ({
        type: 'record',
        noun: name,
        help: 'A class of your own. The game passes over it.',
        fields: fieldsFor(fields, `objects.${name}`, true),
      })),
    },
  };
  return Object.entries(types.kinds).reduce(
    (result, [kind, fields]) =>
      withKind(result, kind, {
        type: 'record',
        noun: singularOf(kind),
        help: 'A kind of your own. The game passes over it.',
        fields: {
          extends: extendsField(kind as Kind),
          name: { ...nameField, help: 'Made from the id if left out, and never inherited.' },
          ...fieldsFor(fields, `kinds.${kind}`),
        },
      }),
    format,
  );
});

/** `format` with these own types in place of any that it has. They must have been checked. */
export function withOwnTypes(format: Format, types: OwnTypes | undefined): Format {
  const base = format.own?.base ?? format;
  return types ? extended(types, base) : base;
}

export const isOwnKind = ({ own: declared }: Format, kind: string): boolean =>
  declared !== undefined && Object.hasOwn(declared.types.kinds, kind);

/** Whether a formula in play can read it. */
export const isOwnNumber = (field: Field | undefined): boolean =>
  field?.ownName !== undefined && (field.type === 'integer' || field.type === 'number');

/** The kinds whose own numbers a formula reads as it does stats. */
export const CREATURE_KINDS = ['monsters', 'heroes', 'npcs'] as const;

export const ownNumbersOf = memoize((format: Format, of: 'creatures' | 'items'): string[] =>
  (of === 'items' ? [of] : CREATURE_KINDS).flatMap((kind) =>
    Object.entries(format.kinds[kind].fields).flatMap(([key, field]) =>
      isOwnNumber(field) ? key : [],
    ),
  ),
);

/** An own number as a formula in play reads it: whole, and within the bounds of any stat. */
export const wholeOf = (value: unknown): number | undefined =>
  typeof value === 'number' ? clamp(Math.floor(value), -LIMITS.amount, LIMITS.amount) : undefined;
