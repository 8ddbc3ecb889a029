import type { RecordField, Value } from '../fields';
import { LIMITS } from '../limits';
import { appearanceFields, descriptionField, extendsField, nameField } from './common';
import { rulesField } from './rules';

const SIGNED = { type: 'integer', min: -LIMITS.amount, max: LIMITS.amount, default: 0 } as const;

export const itemField = {
  type: 'record',
  noun: 'item',
  help: 'Something to carry: equipment if it has a slot, used up if it has a rule for "use".',
  fields: {
    extends: extendsField('items'),
    name: nameField,
    description: descriptionField,
    ...appearanceFields,
    slot: {
      type: 'text',
      format: 'id',
      group: 'Equipment',
      help: 'Makes it equipment. Any word will do; the hero wears one item in each slot.',
    },
    bonus: {
      type: 'record',
      noun: 'bonus',
      group: 'Equipment',
      help: "Added to the hero's stats while it is worn.",
      fields: {
        hp: { ...SIGNED, label: 'Hit points', help: 'Added to the most hit points.' },
        damage: { type: 'dice', default: 0, help: 'Added to each blow.' },
        accuracy: { type: 'chance', min: -1, max: 1, default: 0, help: 'Added to accuracy.' },
        armor: { ...SIGNED, help: 'Added to armor.' },
        speed: { ...SIGNED, help: 'Added to speed.' },
        sight: { ...SIGNED, help: 'Added to how far the hero sees.' },
      },
    },
    rules: rulesField,
  },
} as const satisfies RecordField;

export type ItemDefinition = Value<typeof itemField>;
