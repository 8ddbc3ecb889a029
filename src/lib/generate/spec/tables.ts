// What a generator places: vaults, traps, monsters, items and characters.
import { CHANCE, COUNT } from '../../model/definitions/common';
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

/** What every entry of a list has, apart from what it places. */
export const entryFields = {
  ...depthFields,
  chance: { ...CHANCE, default: 1, help: 'The share of those floors that have this entry.' },
  id: { type: 'text', format: 'id', help: 'How paths name this entry.' },
} as const;

/** A count that each floor rolls. */
export const ROLLED = { ...COUNT, takesFormula: true, isRolled: true } as const;

const countOf = (max: number) =>
  ({ ...ROLLED, max, default: 0, help: 'How many to draw from the table.' }) as const;

const copies = { ...ROLLED, max: 100, default: 1, help: 'How many.' } as const;

const listOf = <const F extends Fields>(noun: string, help: string, fields: F) =>
  ({
    type: 'list',
    keyedBy: 'id',
    orKeyedBy: 'ref',
    help,
    of: { type: 'record', shorthand: 'ref', noun, help: `One ${noun}.`, fields },
  }) as const;

const tableOf = <const F extends Fields>(fields: F) =>
  listOf('table entry', 'What may be drawn.', { ...fields, weight, ...entryFields });

const alwaysOf = <const F extends Fields>(fields: F) =>
  listOf('fixed placement', 'Placed on every floor in their range, on top of the count.', {
    ...fields,
    ...entryFields,
  });

const outOfDepth = {
  type: 'record',
  noun: 'out-of-depth draw',
  help: 'Now and then a draw is made from the table of a deeper floor.',
  fields: {
    chance: { ...CHANCE, default: 0, help: 'The share of the draws.' },
    by: { ...ROLLED, min: 1, max: 100, default: 2, help: 'How many floors deeper.' },
  },
} as const satisfies RecordField;

const atLeastEvery = {
  ...COUNT,
  min: 1,
  max: 100,
  help: 'So many floors in a row never all lack it, whatever the luck.',
} as const;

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

const band = {
  with: {
    ...listOf('follower', 'Followers, who stand by it and come on top of the count.', {
      ref: monster,
      count: copies,
      ...entryFields,
    }),
    label: 'Followers',
  },
  on: {
    type: 'ref',
    to: 'terrain',
    label: 'Habitat',
    help: 'It starts only on this terrain, with its followers, and not on a floor that has none.',
  },
} as const;

export const monstersField = {
  type: 'record',
  noun: 'monster placement',
  group: 'Monsters',
  help: 'The monsters on each floor.',
  fields: {
    count: countOf(LIMITS.spawnCount),
    danger: {
      ...ROLLED,
      max: 50_000,
      default: 0,
      label: 'Danger budget',
      help: 'More are drawn, on top of the count, until their danger adds up to this.',
    },
    table: tableOf({
      ref: monster,
      pack: { type: 'dice', default: 1, help: 'How many come together, such as 1d3+1.' },
      ...band,
    }),
    always: alwaysOf({ ref: monster, at, count: copies, ...band }),
    outOfDepth,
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
    table: tableOf({ ref: item, atLeastEvery }),
    always: alwaysOf({ ref: item, at, count: copies }),
    outOfDepth,
  },
} as const satisfies RecordField;

const npc = { ...REF, to: 'npcs', label: 'Character' } as const;

export const npcsField = {
  type: 'record',
  noun: 'character placement',
  group: 'Characters',
  label: 'Characters',
  help: 'The characters and shops on each floor. They never stand in the way.',
  fields: {
    count: countOf(50),
    table: tableOf({ ref: npc, atLeastEvery }),
    always: alwaysOf({ ref: npc, at, count: copies }),
  },
} as const satisfies RecordField;

const contentsOf = <const R extends Fields[string]>(noun: string, ref: R) =>
  ({
    type: 'record',
    noun: `vault's ${noun}`,
    help: `The ${noun} that are drawn for it, on top of those on its map.`,
    fields: {
      count: countOf(100),
      table: { ...tableOf({ ref }), help: "What may be drawn; else the floor's own table." },
      deeper: {
        ...COUNT,
        max: 100,
        default: 0,
        help: "The floor's table is that of so many floors deeper.",
      },
      at: {
        type: 'text',
        names: 'object',
        help: 'The name of the areas of its map that they go in; else anywhere inside.',
      },
    },
  }) as const;

const needs = {
  type: 'list',
  help: 'Items that the floor places outside it, such as the key to its door.',
  of: {
    type: 'record',
    shorthand: 'ref',
    noun: 'need',
    help: 'One item.',
    fields: {
      ref: item,
      in: {
        type: 'choice',
        options: ['floor', 'vault'],
        default: 'floor',
        help: 'Out on the floor, or in another vault if the floor has one.',
      },
    },
  },
} as const;

const vault = {
  ref: { ...REF, to: 'maps', label: 'Map', help: 'A small Tiled map with a gap in its edge.' },
  turns: { type: 'switch', default: true, help: 'Whether it may be turned and mirrored.' },
  needs,
  items: contentsOf('items', item),
  monsters: contentsOf('monsters', monster),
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
      keyedBy: 'id',
      of: {
        type: 'record',
        noun: 'trap',
        help: 'One kind of trap.',
        fields: { do: { ...effects, required: true }, hidden, once, weight, ...entryFields },
      },
    },
  },
} as const satisfies RecordField;
