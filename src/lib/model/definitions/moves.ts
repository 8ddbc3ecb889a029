import type { RecordField, Value } from '../fields';
import {
  appearanceFields,
  COUNT,
  descriptionField,
  extendsField,
  nameField,
  statAmounts,
} from './common';
import { conditionList, effectList } from './rules';

const TARGETS = {
  foe: 'one foe',
  foes: 'every foe',
  friend: 'one friend, or self',
  friends: 'its whole side',
  self: 'self',
} as const;

export const moveField = {
  type: 'record',
  noun: 'move',
  usual: ['name', 'description', 'glyph', 'color', 'icon', 'costs', 'target', 'do'],
  help: 'Something that a hero, an ally or a monster can do with its turn in a battle.',
  fields: {
    extends: extendsField('moves'),
    name: nameField,
    description: descriptionField,
    ...appearanceFields,
    costs: { ...statAmounts, group: 'Use', help: 'Stats that it uses up, such as mana.' },
    if: { ...conditionList, group: 'Use', help: 'It can be picked only while these hold.' },
    weight: { ...COUNT, group: 'Use', min: 1, default: 1, help: 'The odds that a foe picks it.' },
    target: {
      type: 'choice',
      group: 'Target',
      options: Object.keys(TARGETS) as (keyof typeof TARGETS)[],
      phrases: TARGETS,
      default: 'foe',
      help: 'Whom it is done to.',
    },
    reaches: {
      ...conditionList,
      group: 'Target',
      help: 'What must hold of a target, which is "the other": that it is not flying, say.',
    },
    do: { ...effectList, group: 'Effects', default: ['strike'], help: 'Done to each target.' },
    instead: {
      type: 'list',
      group: 'Effects',
      help: 'For each target, the first of these that holds takes the place of "do".',
      of: {
        type: 'record',
        noun: 'exception',
        help: 'What happens to some targets, such as spiked ones.',
        fields: { if: { ...conditionList, required: true }, do: effectList },
      },
    },
    timing: {
      ...COUNT,
      group: 'Effects',
      default: 1,
      help: "Damage that a well-timed press adds to it, or takes off it when it is a foe's.",
    },
    motion: {
      type: 'choice',
      group: 'On the stage',
      options: ['charge', 'leap', 'throw', 'stay'],
      default: 'charge',
      help: "How it gets to its target. What is thrown has the move's own appearance.",
    },
    animation: {
      type: 'text',
      format: 'id',
      group: 'On the stage',
      default: 'attack',
      help: "Which of its user's animations plays.",
    },
  },
} as const satisfies RecordField;

export type MoveDefinition = Value<typeof moveField>;
