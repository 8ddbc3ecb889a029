import type { RecordField, Value } from '../fields';
import {
  appearanceFields,
  descriptionField,
  extendsField,
  itemList,
  nameField,
  properField,
  statAmounts,
  tagsField,
  walkSpeedField,
} from './common';
import { behaviorList, conditionList, effectList, rulesFor } from './rules';

const choiceField = {
  type: 'record',
  noun: 'choice',
  help: 'Something that the hero can say next.',
  shorthand: 'text',
  fields: {
    text: { type: 'text', hasValues: true, required: true, help: 'What the hero says.' },
    if: { ...conditionList, help: 'It is offered only while these hold.' },
    do: effectList,
    goto: {
      type: 'text',
      format: 'line',
      label: 'Leads to',
      help: 'The line that follows; else the talk ends.',
    },
  },
} as const satisfies RecordField;

const lineField = {
  type: 'record',
  noun: 'line',
  help: 'Something that the character says.',
  shorthand: 'say',
  fields: {
    id: { type: 'text', format: 'id', help: 'How a choice leads to it.' },
    say: { type: 'text', format: 'paragraph', hasValues: true, required: true, help: 'The words.' },
    if: { ...conditionList, help: 'A talk opens with this line only while these hold.' },
    do: effectList,
    choices: { type: 'list', of: choiceField, help: 'With none, the talk ends here.' },
  },
} as const satisfies RecordField;

/** A new line to open a talk with in place of the usual one. */
export const OPENING_LINE = { say: '…', if: [{ flag: 'my-flag' }] };

const tradeField = {
  type: 'record',
  noun: 'trade',
  help: 'An exchange, a gift or a purchase.',
  fields: {
    name: {
      type: 'text',
      hasValues: true,
      help: 'What the hero is told it gets, for a service that gives no item.',
    },
    takes: { ...itemList, help: 'What the hero hands over.' },
    buys: { ...itemList, help: 'The hero also hands over any one of these, and picks which.' },
    costs: {
      ...statAmounts,
      of: { ...statAmounts.of, takesFormula: true },
      help: 'Stats that the hero pays, such as coins. Below 0, gets. A formula can read the ware, as -item.price / 2 does.',
    },
    gives: { ...itemList, help: 'What the hero gets.' },
    repeat: { type: 'switch', default: false, help: 'Whether it can be made again.' },
    if: { ...conditionList, help: 'It is offered only while these hold.' },
    do: effectList,
  },
} as const satisfies RecordField;

export const npcField = {
  type: 'record',
  noun: 'character',
  usual: ['name', 'description', 'glyph', 'color', 'icon', 'dialogue'],
  help: 'A friendly character. Nothing hurts it.',
  fields: {
    extends: extendsField('npcs'),
    name: nameField,
    proper: {
      ...properField,
      followsCapital: true,
      help: 'Whether its name goes without "the". One that starts with a capital does, unless this says no.',
    },
    description: descriptionField,
    ...appearanceFields,
    dialogue: {
      type: 'list',
      group: 'Dialogue',
      of: lineField,
      keyedBy: 'id',
      firstEntry: { noun: 'opening line', value: OPENING_LINE },
      help: 'A talk opens with the first line whose conditions hold.',
    },
    trades: {
      type: 'list',
      group: 'Trades',
      of: tradeField,
      help: 'Offered to a hero next to it. With costs and "repeat", they make a shop.',
    },
    behavior: behaviorList,
    tags: { ...tagsField, group: 'Behavior' },
    rules: rulesFor(['talk', 'turn', 'start'], 'What happens, and when.'),
    walkSpeed: walkSpeedField,
  },
} as const satisfies RecordField;

export type NpcDefinition = Value<typeof npcField>;
export type DialogueLine = Value<typeof lineField>;
