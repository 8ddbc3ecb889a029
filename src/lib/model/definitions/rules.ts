import type { ListField, Value } from '../fields';

/** Each trigger, with the words that start its rule's sentence. */
export const TRIGGERS = {
  use: 'When used',
  hit: 'On landing a blow',
  hurt: 'When hurt',
  death: 'On death',
  turn: 'Each turn',
} as const;

export type Trigger = keyof typeof TRIGGERS;

export const rulesField = {
  type: 'list',
  group: 'Rules',
  help: 'What happens, and when. The rules of worn equipment apply to its wearer.',
  of: {
    type: 'record',
    noun: 'rule',
    help: 'A trigger, conditions and effects.',
    fields: {
      on: {
        type: 'choice',
        options: Object.keys(TRIGGERS) as Trigger[],
        required: true,
        help: 'What sets the rule off.',
      },
      if: {
        type: 'list',
        help: 'Conditions that must all hold.',
        of: { type: 'part', family: 'condition', help: 'A condition.' },
      },
      do: {
        type: 'list',
        required: true,
        help: 'Effects, in order.',
        of: { type: 'part', family: 'effect', help: 'An effect.' },
      },
    },
  },
} as const satisfies ListField;

export type RuleDefinition = Value<typeof rulesField.of>;
