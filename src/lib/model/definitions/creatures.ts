import type { Fields, ListField, RecordField, Value } from '../fields';
import {
  appearanceFields,
  CHANCE,
  COUNT,
  descriptionField,
  extendsField,
  itemList,
  nameField,
} from './common';
import { rulesField } from './rules';

export const NORMAL_SPEED = 100;
export const MAX_SPEED = 1000;
export const MAX_SIGHT = 100;

const group = 'Combat';

const combatFields = {
  hp: {
    ...COUNT,
    group,
    min: 1,
    default: 1,
    label: 'Hit points',
    help: 'Damage that it can take.',
  },
  damage: { type: 'dice', group, default: 1, help: 'What a blow deals: a number or dice.' },
  accuracy: { ...CHANCE, group, default: 1, help: 'The chance that a blow lands.' },
  armor: {
    ...COUNT,
    group,
    default: 0,
    help: 'Taken off each blow, though 1 always gets through.',
  },
  speed: {
    type: 'integer',
    group,
    min: 1,
    max: MAX_SPEED,
    default: NORMAL_SPEED,
    help: 'At 200 it acts twice for each turn of someone at 100.',
  },
} as const satisfies Fields;

const behaviorField = {
  type: 'list',
  group: 'Behavior',
  help: 'Each turn, the first that applies is done. An empty list does nothing.',
  of: { type: 'part', family: 'behavior', help: 'A behavior.' },
} as const satisfies ListField;

export const heroField = {
  type: 'record',
  noun: 'hero',
  help: 'The character that the player controls.',
  fields: {
    name: { ...nameField, help: 'The name that a new game suggests.' },
    ...appearanceFields,
    ...combatFields,
    hp: { ...combatFields.hp, default: 20 },
    sight: { ...COUNT, group, min: 1, max: MAX_SIGHT, default: 8, help: 'How far the hero sees.' },
    level: { ...COUNT, group, min: 1, default: 1, help: 'The level that the hero starts at.' },
    xp: { ...COUNT, group, default: 0, label: 'Experience', help: 'Experience at the start.' },
    items: { ...itemList, group: 'Items', help: 'Carried from the start.' },
    wears: { ...itemList, group: 'Items', help: 'Carried and equipped from the start.' },
    rules: rulesField,
  },
} as const satisfies RecordField;

export const monsterField = {
  type: 'record',
  noun: 'monster',
  help: 'A creature that fights the hero.',
  fields: {
    extends: extendsField('monsters'),
    name: nameField,
    description: descriptionField,
    ...appearanceFields,
    ...combatFields,
    xp: { ...COUNT, group, default: 0, label: 'Experience', help: 'What beating it is worth.' },
    sight: {
      ...COUNT,
      group: 'Behavior',
      max: MAX_SIGHT,
      help: 'If set, it sleeps until it sees the hero within this many cells, or is hurt.',
    },
    behavior: { ...behaviorField, default: ['attack', 'chase'] },
    drops: {
      type: 'list',
      group: 'Drops',
      help: 'Left on its cell when it dies.',
      of: {
        type: 'record',
        noun: 'drop',
        help: 'An item, and how likely it is.',
        shorthand: 'item',
        fields: {
          item: { type: 'ref', to: 'items', required: true, help: 'What is dropped.' },
          chance: { ...CHANCE, default: 1, help: 'How likely it is to be dropped.' },
        },
      },
    },
    rules: rulesField,
  },
} as const satisfies RecordField;

export const npcField = {
  type: 'record',
  noun: 'character',
  help: 'A friendly character.',
  fields: {
    extends: extendsField('npcs'),
    name: nameField,
    description: descriptionField,
    ...appearanceFields,
    behavior: behaviorField,
    trades: {
      type: 'list',
      group: 'Trades',
      help: 'Offered to a hero who stands next to it.',
      of: {
        type: 'record',
        noun: 'trade',
        help: 'An exchange of items.',
        fields: {
          takes: { ...itemList, help: 'What the hero hands over.' },
          gives: { ...itemList, help: 'What the hero gets.' },
          repeat: { type: 'switch', default: false, help: 'Whether it can be made again.' },
        },
      },
    },
  },
} as const satisfies RecordField;

export type HeroDefinition = Value<typeof heroField>;
export type MonsterDefinition = Value<typeof monsterField>;
export type NpcDefinition = Value<typeof npcField>;
export type CreatureDefinition = HeroDefinition | MonsterDefinition | NpcDefinition;
