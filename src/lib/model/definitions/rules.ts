import type { ListField, RecordField, Value } from '../fields';

/** Each trigger, with the words that start its rule's sentence. */
export const TRIGGERS = {
  turn: 'Each turn',
  hit: 'On landing a blow',
  hurt: 'When hurt',
  kill: 'On a kill',
  dying: 'When about to die',
  death: 'On death',
  levelUp: 'On gaining an experience level',
  use: 'When used',
  land: 'When thrown',
  pickup: 'When picked up',
  equip: 'When equipped',
  unequip: 'When taken off',
  drop: 'When dropped',
  talk: 'When talked to',
  enter: 'On entering',
  leave: 'On leaving',
  start: 'At the start',
  end: 'At the end',
} as const;

export type Trigger = keyof typeof TRIGGERS;

export const conditionList = {
  type: 'list',
  help: 'Conditions that must all hold.',
  of: { type: 'part', family: 'condition', help: 'A condition.' },
} as const satisfies ListField;

export const effectList = {
  type: 'list',
  help: 'Effects, in order.',
  of: { type: 'part', family: 'effect', help: 'An effect.' },
} as const satisfies ListField;

export const behaviorList = {
  type: 'list',
  group: 'Behavior',
  help: 'Each turn, the first that applies is done. Neighbors with weights are tried in random order.',
  of: { type: 'part', family: 'behavior', help: 'A behavior.' },
} as const satisfies ListField;

const ruleField = {
  type: 'record',
  noun: 'rule',
  help: 'A trigger, conditions and effects.',
  fields: {
    on: {
      type: 'choice',
      options: Object.keys(TRIGGERS) as Trigger[],
      phrases: TRIGGERS,
      required: true,
      label: 'When',
      help: 'What sets the rule off.',
    },
    if: conditionList,
    do: { ...effectList, required: true },
  },
} as const satisfies RecordField;

/** `triggers` are those that can fire for this kind of owner, the most usual first. */
export function rulesFor(
  triggers: readonly Trigger[],
  help: string,
): Omit<ListField, 'of'> & { of: typeof ruleField } {
  const on = { ...ruleField.fields.on, offered: triggers };
  return {
    type: 'list',
    group: 'Rules',
    help,
    of: { ...ruleField, fields: { ...ruleField.fields, on } },
  };
}

export type RuleDefinition = Value<typeof ruleField>;

/** A trap's, whether it is drawn or a generator places it. */
export const trapFields = {
  do: effectList,
  hidden: { type: 'switch', default: false, help: 'Unseen until it has gone off.' },
  once: { type: 'switch', default: false, help: 'Harmless after the first time.' },
} as const;
