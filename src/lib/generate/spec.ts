import { COUNT, extendsField, nameField } from '../model/definitions/common';
import type { RecordField, Value } from '../model/fields';
import { LIMITS } from '../model/limits';
import { ALGORITHMS, type AlgorithmName } from './algorithms';
import { layoutFields } from './algorithms/layout';

const SIDE = { type: 'integer', min: 5, max: LIMITS.floorSide } as const;
const SPAWN_COUNT = { ...COUNT, max: LIMITS.spawnCount } as const;
const RATE = { type: 'number', min: 0, max: 100, default: 0 } as const;

const depthFields = {
  minDepth: {
    ...COUNT,
    min: 1,
    default: 1,
    label: 'From floor',
    help: 'The first floor it is on.',
  },
  maxDepth: { ...COUNT, min: 1, label: 'To floor', help: 'The last floor it is on.' },
} as const;

function spawnsField(to: 'monsters' | 'items', noun: string, group: string) {
  const ref = { type: 'ref', to, required: true, label: noun, help: 'What to place.' } as const;
  const entry = { type: 'record', shorthand: 'ref' } as const;
  return {
    type: 'record',
    noun: `${noun.toLowerCase()} placement`,
    group,
    help: `The ${to} on each floor.`,
    fields: {
      count: { ...SPAWN_COUNT, default: 0, help: 'How many to draw from the table.' },
      table: {
        type: 'list',
        keyedBy: 'ref',
        help: 'What may be drawn.',
        of: {
          ...entry,
          noun: 'table entry',
          help: 'One thing that may be drawn.',
          fields: {
            ref,
            weight: { ...RATE, max: 100_000, default: 1, help: 'Its share of the draws.' },
            ...depthFields,
          },
        },
      },
      always: {
        type: 'list',
        keyedBy: 'ref',
        help: 'Placed on every floor in their range, on top of the count.',
        of: {
          ...entry,
          noun: 'fixed placement',
          help: 'One thing that is always placed.',
          fields: {
            ref,
            ...depthFields,
            at: {
              type: 'choice',
              options: ['anywhere', 'stairs'],
              default: 'anywhere',
              help: 'Where it goes: anywhere, or next to the stairs.',
            },
          },
        },
      },
    },
  } as const satisfies RecordField;
}

export const generatorField = {
  type: 'record',
  noun: 'generator',
  help: 'Settings that make random floors.',
  fields: {
    extends: extendsField('generators'),
    name: { ...nameField, help: 'What the editor calls it. Made from the id if left out.' },
    algorithm: {
      type: 'choice',
      group: 'Layout',
      options: Object.keys(ALGORITHMS) as AlgorithmName[],
      default: 'rooms',
      help: 'How the walls are laid out.',
    },
    width: { ...SIDE, group: 'Layout', default: 48, help: 'Cells across on the first floor.' },
    height: { ...SIDE, group: 'Layout', default: 32, help: 'Cells down on the first floor.' },
    ...layoutFields,
    locks: { ...COUNT, group: 'Layout', max: 0, default: 0, help: 'Locked doors on each floor.' },
    growth: {
      type: 'record',
      noun: 'growth',
      group: 'Growth',
      help: 'Added with each floor of the level after the first. Fractions add up.',
      fields: {
        width: { ...RATE, help: 'Cells added across.' },
        height: { ...RATE, help: 'Cells added down.' },
        monsters: { ...RATE, help: 'Monsters added, until they would fill a tenth of the floor.' },
        items: { ...RATE, help: 'Items added, until they would fill a tenth of the floor.' },
        cap: { ...SIDE, default: 200, help: 'Neither side grows past this many cells.' },
      },
    },
    monsters: spawnsField('monsters', 'Monster', 'Monsters'),
    items: spawnsField('items', 'Item', 'Items'),
  },
} as const satisfies RecordField;

export type GeneratorDefinition = Value<typeof generatorField>;
export type Spawns = GeneratorDefinition['monsters'];
