import type { RecordField, Value } from '../fields';
import { itemBonusField } from './bonus';
import {
  appearanceFields,
  COUNT,
  descriptionField,
  extendsField,
  nameField,
  OF_COPY,
  properField,
  RANGE,
  statAmounts,
  statAmountsOfCopy,
  TIME,
} from './common';
import { conditionList, rulesFor, type Trigger } from './rules';

const group = 'Use';

/** These fire only for an item that can be worn. */
export const EQUIPMENT_TRIGGERS: readonly Trigger[] = [
  'equip',
  'unequip',
  'turn',
  'hit',
  'hurt',
  'kill',
  'dying',
  'levelUp',
];

export const itemField = {
  type: 'record',
  noun: 'item',
  usual: ['name', 'description', 'glyph', 'color', 'icon', 'rules', 'slot'],
  help: 'Something to carry: equipment if it has a slot or points, used up if it has a rule for "use".',
  fields: {
    extends: extendsField('items'),
    name: nameField,
    proper: properField,
    description: descriptionField,
    ...appearanceFields,
    disguise: {
      type: 'ref',
      to: 'disguises',
      group: 'Appearance',
      help: "The game's set of looks that hides it until it is used or identified.",
    },
    rules: rulesFor(
      ['use', 'land', 'pickup', 'drop', ...EQUIPMENT_TRIGGERS],
      'What happens, and when. The rules of worn equipment apply to its wearer.',
    ),
    charges: { ...COUNT, ...OF_COPY, group, min: 1, default: 1, help: 'Uses before it is gone.' },
    range: { ...RANGE, group, help: 'If set, using it means aiming it, up to this far.' },
    autoPickup: { type: 'switch', group, default: false, help: 'Picked up by stepping on it.' },
    price: {
      ...COUNT,
      ...OF_COPY,
      group,
      help: 'What the costs of a trade read as item.price.',
    },
    worth: {
      ...statAmountsOfCopy,
      group,
      label: 'Turns into',
      help: 'Stats that it turns into when it is gained, as a coin does.',
    },
    key: {
      type: 'switch',
      group,
      help: 'Whether it is checked as a key; else it is if its id says "key".',
    },
    slot: {
      type: 'text',
      format: 'id',
      group: 'Equipment',
      help: 'Makes it equipment. Any word will do; the hero wears one item in each slot.',
    },
    points: {
      ...statAmounts,
      group: 'Equipment',
      help: 'Makes it a badge: any number can be worn, while these stats cover them all.',
    },
    time: {
      ...TIME,
      group: 'Equipment',
      help: "How much of a turn its wearer's blows take on the grid; else a whole one.",
    },
    bonus: { ...itemBonusField, group: 'Equipment' },
    sticks: {
      ...conditionList,
      group: 'Equipment',
      label: 'Sticks while',
      help: 'While these hold, it cannot be taken off, replaced, dropped, thrown or traded.',
    },
    stats: {
      type: 'dictionary',
      keys: 'itemStats',
      noun: 'stat',
      usualKeys: ['plus', 'cursed'],
      group: 'Each copy',
      help: 'Rolled for each copy when it is made, and read as item.plus. Its name shows "plus" and "cursed" once it is identified.',
      of: { type: 'dice', signed: true, default: 0, help: 'A number, dice or a formula.' },
    },
    knownAs: {
      type: 'text',
      hasValues: true,
      group: 'Each copy',
      example: 'ring of {item.wishes} wishes',
      help: 'The name of an identified copy, in place of one such as "+2 sword".',
    },
  },
} as const satisfies RecordField;

export type ItemDefinition = Value<typeof itemField>;

export const isEquipment = ({ slot, points }: ItemDefinition): boolean =>
  slot !== undefined || Object.keys(points).length > 0;
