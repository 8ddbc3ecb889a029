import type { Fields, RecordField, Value } from '../fields';
import type { NpcDefinition } from './characters';
import {
  appearanceFields,
  COUNT,
  descriptionField,
  extendsField,
  itemList,
  MAX_SIGHT,
  monsterList,
  moveList,
  nameField,
  PLAY_CHANCE,
  properField,
  RANGE,
  resistBlowsField,
  resistField,
  statAmounts,
  tagsField,
  TIME,
  walkSpeedField,
} from './common';
import { behaviorList, conditionList, effectList, rulesFor } from './rules';

const NORMAL_SPEED = 100;
export const MAX_SPEED = 1000;

/** The hero's side. A monster that names it is an ally. */
export const HERO_FACTION = 'hero';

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
  damage: {
    type: 'dice',
    group,
    default: 1,
    help: 'What a blow deals: a number, dice or a formula.',
  },
  accuracy: { ...PLAY_CHANCE, group, default: 1, help: 'The chance that a blow lands.' },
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

const traitFields = {
  flies: { type: 'switch', group: 'Traits', default: false, help: 'Passes over ground and traps.' },
  damageType: {
    type: 'text',
    format: 'id',
    group: 'Traits',
    help: 'The type of its blows, such as fire.',
  },
  resist: { ...resistField, group: 'Traits' },
  resistBlows: { ...resistBlowsField, group: 'Traits' },
  stats: { ...statAmounts, group: 'Traits', help: "Where it starts in the game's own stats." },
  tags: { ...tagsField, group: 'Traits' },
} as const satisfies Fields;

const movesField = {
  ...moveList,
  group: 'Battle',
  meantFor: ['combat', 'battle'],
  help: 'What it can do in a battle. With none, it has a plain attack.',
} as const;

const abilityField = {
  type: 'record',
  noun: 'ability',
  help: 'Something that the hero can do with no item.',
  fields: {
    id: { type: 'text', format: 'id', required: true, help: 'How actions and paths name it.' },
    name: { type: 'text', help: 'What players read; made from the id if left out.' },
    description: descriptionField,
    costs: { ...statAmounts, help: 'Stats that it uses up, such as mana.' },
    cooldown: { ...COUNT, default: 0, help: 'Turns to wait before using it again.' },
    range: { ...RANGE, help: 'If set, it is aimed, up to this far.' },
    time: { ...TIME, help: 'How much of a turn it takes on the grid; else a whole one.' },
    if: conditionList,
    do: { ...effectList, required: true },
  },
} as const satisfies RecordField;

export const heroField = {
  type: 'record',
  noun: 'hero',
  usual: [
    'name',
    'description',
    'glyph',
    'color',
    'icon',
    'hp',
    'damage',
    'accuracy',
    'armor',
    'speed',
    'items',
    'abilities',
  ],
  help: 'The character that the player controls.',
  fields: {
    name: { ...nameField, help: 'The name that a new game suggests.' },
    description: descriptionField,
    ...appearanceFields,
    ...combatFields,
    hp: { ...combatFields.hp, default: 20 },
    sight: { ...RANGE, group, default: 8, help: 'How far the hero sees.' },
    level: {
      ...COUNT,
      group,
      min: 1,
      default: 1,
      label: 'Experience level',
      help: 'The experience level that the hero starts at.',
    },
    xp: { ...COUNT, group, default: 0, label: 'Experience', help: 'Experience at the start.' },
    items: { ...itemList, group: 'Items', help: 'Carried from the start.' },
    wears: { ...itemList, group: 'Items', help: 'Carried and equipped from the start.' },
    abilities: {
      type: 'list',
      group: 'Abilities',
      of: abilityField,
      keyedBy: 'id',
      help: 'Each takes a turn.',
    },
    moves: movesField,
    rules: rulesFor(
      ['turn', 'hit', 'hurt', 'kill', 'dying', 'levelUp', 'start'],
      'What happens, and when.',
    ),
    walkSpeed: { ...walkSpeedField, default: 6 },
    jumpHeight: {
      type: 'number',
      group: 'Side view',
      meantFor: ['movement', 'side'],
      min: 0,
      max: 50,
      default: 3.25,
      help: 'Cells that a full jump rises, in a side view.',
    },
    ...traitFields,
  },
} as const satisfies RecordField;

export const playableHeroField = {
  ...heroField,
  help: "A hero to pick in a new game. It extends the game's own hero, unless it names another.",
  fields: { extends: extendsField('heroes'), ...heroField.fields, name: nameField },
} as const satisfies RecordField;

const ITEM = { type: 'ref', to: 'items', required: true, help: 'What is dropped.' } as const;

const dropFields = {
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
        item: ITEM,
        chance: { ...PLAY_CHANCE, default: 1, help: 'How likely it is to be dropped.' },
        count: { ...COUNT, min: 1, max: 1000, default: 1, help: 'How many.' },
      },
    },
  },
  loot: {
    type: 'record',
    noun: 'loot',
    group: 'Drops',
    help: 'One more drop, drawn from a table.',
    fields: {
      chance: { ...PLAY_CHANCE, default: 1, help: 'How likely it is that anything is drawn.' },
      table: {
        type: 'list',
        keyedBy: 'item',
        help: 'What may be drawn.',
        of: {
          type: 'record',
          noun: 'table entry',
          help: 'An item, and its share of the draws.',
          shorthand: 'item',
          fields: { item: ITEM, weight: { ...COUNT, default: 1, help: 'Its share of the draws.' } },
        },
      },
    },
  },
} as const satisfies Fields;

export const monsterField = {
  type: 'record',
  noun: 'monster',
  usual: [
    'name',
    'description',
    'glyph',
    'color',
    'icon',
    'hp',
    'damage',
    'accuracy',
    'armor',
    'speed',
    'behavior',
    'rules',
    'drops',
  ],
  help: 'A creature that fights: against the hero, or on its side.',
  fields: {
    extends: extendsField('monsters'),
    name: nameField,
    proper: properField,
    description: descriptionField,
    ...appearanceFields,
    ...combatFields,
    verb: { type: 'text', group, example: 'hits', help: 'What the log says it does with a blow.' },
    xp: { ...COUNT, group, default: 0, label: 'Experience', help: 'What beating it is worth.' },
    danger: {
      ...COUNT,
      group,
      min: 1,
      help: "What it costs of a generator's danger budget; else worked out from its numbers.",
    },
    sight: {
      ...COUNT,
      group: 'Behavior',
      max: MAX_SIGHT,
      help: 'If set, it sleeps until it sees a foe within this many cells, or is hurt.',
    },
    faction: {
      type: 'text',
      format: 'id',
      group: 'Behavior',
      default: 'monsters',
      help: `Different factions fight one another. "${HERO_FACTION}" makes it an ally.`,
    },
    behavior: { ...behaviorList, default: ['attack', 'chase'] },
    rules: rulesFor(
      ['hurt', 'hit', 'turn', 'kill', 'dying', 'death', 'start'],
      'What happens, and when.',
    ),
    moves: movesField,
    party: {
      ...monsterList,
      group: 'Battle',
      meantFor: ['combat', 'battle'],
      help: 'Who joins its battles, wherever it is.',
    },
    boss: {
      type: 'switch',
      group: 'Battle',
      meantFor: ['combat', 'battle'],
      default: false,
      help: 'Its battle cannot be fled.',
    },
    ...dropFields,
    rewards: {
      ...statAmounts,
      group: 'Drops',
      help: 'Stats that the hero gains by beating it, such as coins.',
    },
    walkSpeed: walkSpeedField,
    lurks: {
      type: 'switch',
      group: 'Traits',
      default: false,
      help: 'Passes for an item until it strikes or is hurt.',
    },
    ...traitFields,
  },
} as const satisfies RecordField;

export type HeroDefinition = Value<typeof heroField>;
export type AbilityDefinition = Value<typeof abilityField>;
export type MonsterDefinition = Value<typeof monsterField>;
export type CreatureDefinition = HeroDefinition | MonsterDefinition | NpcDefinition;
