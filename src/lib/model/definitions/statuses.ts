import type { RecordField } from '../fields';
import { bonusField } from './bonus';
import { appearanceFields, COUNT, descriptionField, extendsField, nameField } from './common';
import { behaviorList, rulesFor } from './rules';

const group = 'Duration';

export const statusField = {
  type: 'record',
  noun: 'status',
  usual: [
    'name',
    'description',
    'glyph',
    'color',
    'icon',
    'duration',
    'stacking',
    'immunity',
    'behavior',
    'rules',
  ],
  help: 'A passing state of a creature. Name it so that it follows "You are".',
  fields: {
    extends: extendsField('statuses'),
    name: nameField,
    description: descriptionField,
    ...appearanceFields,
    duration: { type: 'dice', group, help: "The bearer's turns that it lasts; else until cured." },
    stacking: {
      type: 'choice',
      group,
      options: ['refresh', 'extend', 'stack', 'ignore'],
      default: 'refresh',
      help: 'Given again, it starts over, lasts longer, counts once more, or stays as it is.',
    },
    immunity: { ...COUNT, group, default: 0, help: 'Turns after it ends before it can come back.' },
    bonus: { ...bonusField, group: 'Bonus' },
    behavior: {
      ...behaviorList,
      help: 'Tried before whatever its bearer would do, even the hero.',
    },
    rules: rulesFor(
      ['turn', 'hit', 'hurt', 'kill', 'dying', 'death', 'levelUp', 'start', 'end'],
      'These apply to its bearer.',
    ),
  },
} as const satisfies RecordField;
