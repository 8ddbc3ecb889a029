import { mapValues } from '../../model/data';
import { COUNT, extendsField, nameField } from '../../model/definitions/common';
import type { Field, RecordField, Value } from '../../model/fields';
import { placeFields, SIDE } from './place';
import {
  depthFields,
  itemsField,
  monstersField,
  npcsField,
  trapsField,
  vaultsField,
} from './tables';

const RATE = { type: 'number', min: 0, max: 100, default: 0 } as const;

const stageField = {
  type: 'record',
  noun: 'stage',
  help: 'A run of floors that is a place of its own.',
  fields: {
    id: { type: 'text', format: 'id', required: true, help: 'How paths and the lab name it.' },
    ...depthFields,
    every: { ...COUNT, min: 1, max: 100, help: 'It comes round again after this many floors.' },
    set: {
      type: 'record',
      noun: 'stage setting',
      partial: true,
      label: 'Changes',
      help: 'What differs from the rest of the generator.',
      // A stage need not name its algorithm, so a form cannot tell which parameters matter.
      fields: mapValues<Field, Field>(placeFields, (field) => ({ ...field, onlyWith: undefined })),
    },
  },
} as const satisfies RecordField;

const trendField = {
  type: 'record',
  noun: 'trend',
  help: 'One number that changes with depth.',
  fields: {
    path: {
      type: 'text',
      required: true,
      pathFrom: 'generators',
      example: 'monsters.boost.hp',
      help: 'Any number of this generator, such as openness or monsters.table.rat.weight.',
    },
    perFloor: {
      type: 'number',
      min: -10_000,
      max: 10_000,
      required: true,
      help: 'Added with each floor. For a percentage, 0.02 is two points.',
    },
    minDepth: { ...depthFields.minDepth, help: 'The last floor on which it is as written.' },
    maxDepth: { ...depthFields.maxDepth, help: 'The floor after which it stays as it is.' },
  },
} as const satisfies RecordField;

export const generatorField = {
  type: 'record',
  noun: 'generator',
  usual: ['algorithm', 'width', 'height', 'monsters', 'items'],
  help: 'Settings that make random floors.',
  fields: {
    extends: extendsField('generators'),
    name: { ...nameField, help: 'What the editor calls it. Made from the id if left out.' },
    ...placeFields,
    growth: {
      type: 'record',
      noun: 'growth',
      group: 'Depth',
      help: 'Added with each floor of the level after the first. Fractions add up.',
      fields: {
        width: { ...RATE, help: 'Cells added across.' },
        height: { ...RATE, help: 'Cells added down.' },
        monsters: { ...RATE, help: 'Monsters added, until they would fill a tenth of the floor.' },
        items: { ...RATE, help: 'Items added, until they would fill a tenth of the floor.' },
        cap: { ...SIDE, default: 200, help: 'Neither side grows past this many cells.' },
      },
    },
    stages: {
      type: 'list',
      group: 'Depth',
      keyedBy: 'id',
      of: stageField,
      help: 'Other layouts and looks for some of the floors. Of two that overlap, the later wins.',
    },
    trends: {
      type: 'list',
      group: 'Depth',
      of: trendField,
      help: 'Numbers that rise or fall with depth, within their ranges.',
    },
    monsters: monstersField,
    items: itemsField,
    npcs: npcsField,
    traps: trapsField,
    vaults: vaultsField,
  },
} as const satisfies RecordField;

export type GeneratorDefinition = Value<typeof generatorField>;
