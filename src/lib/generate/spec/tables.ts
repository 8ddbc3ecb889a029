// What a generator places: vaults, traps, monsters and items.
import { COUNT } from '../../model/definitions/common';
import { trapFields } from '../../model/definitions/rules';
import type { Fields, RecordField } from '../../model/fields';
import { LIMITS } from '../../model/limits';

export const depthFields = {
  minDepth: {
    ...COUNT,
    min: 1,
    default: 1,
    label: 'From floor',
    help: 'The first floor it is on.',
  },
  maxDepth: { ...COUNT, min: 1, label: 'To floor', help: 'The last floor it is on.' },
} as const;

const weight = {
  type: 'number',
  min: 0,
  max: 100_000,
  default: 1,
  help: 'Its share of the draws.',
} as const;

const countOf = (max: number) =>
  ({ ...COUNT, max, default: 0, help: 'How many to draw from the table.' }) as const;

const listOf = <const F extends Fields>(noun: string, help: string, fields: F) =>
  ({
    type: 'list',
    keyedBy: 'ref',
    help,
    of: { type: 'record', shorthand: 'ref', noun, help: `One ${noun}.`, fields },
  }) as const;

const tableOf = <const F extends Fields>(fields: F) =>
  listOf('table entry', 'What may be drawn.', { ...fields, weight, ...depthFields });

const alwaysOf = <const F extends Fields>(fields: F) =>
  listOf('fixed placement', 'Placed on every floor in their range, on top of the count.', {
    ...fields,
    ...depthFields,
  });

const REF = { type: 'ref', required: true, help: 'What to place.' } as const;

const at = {
  type: 'choice',
  options: ['anywhere', 'stairs'],
  default: 'anywhere',
  help: 'Where it goes: anywhere, or next to the stairs.',
} as const;

const FACTOR = { type: 'number', min: 0, max: 10_000, default: 1 } as const;
const ADDED = { type: 'integer', min: -10_000, max: 10_000, default: 0 } as const;

const boostField = {
  type: 'record',
  noun: 'boost',
  help: 'Changes every monster that is placed. Give one a trend, and deeper floors get harder.',
  fields: {
    hp: { ...FACTOR, label: 'Hit points ×', help: 'Multiplies hit points.' },
    damage: { ...FACTOR, label: 'Damage ×', help: 'Multiplies damage.' },
    xp: { ...FACTOR, label: 'Experience ×', help: 'Multiplies experience.' },
    accuracy: {
      ...ADDED,
      type: 'chance',
      min: -1,
      max: 1,
      label: 'Accuracy +',
      help: 'Added to accuracy.',
    },
    armor: { ...ADDED, label: 'Armor +', help: 'Added to armor.' },
    speed: { ...ADDED, label: 'Speed +', help: 'Added to speed.' },
    sight: { ...ADDED, label: 'Sight +', help: 'Added to the sight of those who sleep.' },
  },
} as const satisfies RecordField;

const monster = { ...REF, to: 'monsters', label: 'Monster' } as const;

export const monstersField = {
  type: 'record',
  noun: 'monster placement',
  group: 'Monsters',
  help: 'The monsters on each floor.',
  fields: {
    count: countOf(LIMITS.spawnCount),
    danger: {
      ...COUNT,
      max: 50_000,
      default: 0,
      label: 'Danger budget',
      help: 'More are drawn, on top of the count, until their danger adds up to this.',
    },
    table: tableOf({
      ref: monster,
      pack: { type: 'dice', default: 1, help: 'How many come together, such as 1d3+1.' },
    }),
    always: alwaysOf({ ref: monster, at }),
    boost: boostField,
  },
} as const satisfies RecordField;

const item = { ...REF, to: 'items', label: 'Item' } as const;

export const itemsField = {
  type: 'record',
  noun: 'item placement',
  group: 'Items',
  help: 'The items on each floor.',
  fields: {
    count: countOf(LIMITS.spawnCount),
    table: tableOf({ ref: item }),
    always: alwaysOf({ ref: item, at }),
  },
} as const satisfies RecordField;

const vault = {
  ref: { ...REF, to: 'maps', label: 'Map', help: 'A small Tiled map with a gap in its edge.' },
  turns: { type: 'switch', default: true, help: 'Whether it may be turned and mirrored.' },
} as const;

export const vaultsField = {
  type: 'record',
  noun: 'vault placement',
  group: 'Vaults',
  help: 'Hand-drawn rooms, set into each floor with their objects.',
  fields: { count: countOf(50), table: tableOf(vault), always: alwaysOf(vault) },
} as const satisfies RecordField;

const { do: effects, hidden, once } = trapFields;

export const trapsField = {
  type: 'record',
  noun: 'trap placement',
  group: 'Traps',
  help: 'The traps on each floor.',
  fields: {
    count: countOf(LIMITS.spawnCount),
    table: {
      type: 'list',
      help: 'What may be drawn.',
      of: {
        type: 'record',
        noun: 'trap',
        help: 'One kind of trap.',
        fields: { do: { ...effects, required: true }, hidden, once, weight, ...depthFields },
      },
    },
  },
} as const satisfies RecordField;
