import type { RecordField, Value } from '../fields';
import {
  moveList,
  OF_COPY,
  statAmountsOfCopy,
  resistBlowsField,
  resistField,
  SIGNED,
  statAmounts,
  tagsField,
} from './common';

const ADDED = { ...SIGNED, default: 0 } as const;

/** What equipment does to its wearer, and a status to its bearer. */
export const bonusField = {
  type: 'record',
  noun: 'bonus',
  help: 'Added to the stats of whoever has it.',
  fields: {
    hp: { ...ADDED, label: 'Hit points', help: 'Added to the most hit points.' },
    damage: { type: 'dice', signed: true, default: 0, help: 'Added to each blow.' },
    accuracy: {
      type: 'chance',
      min: -1,
      max: 1,
      takesFormula: true,
      default: 0,
      help: 'Added to accuracy.',
    },
    armor: { ...ADDED, help: 'Added to armor.' },
    speed: { ...ADDED, help: 'Added to speed.' },
    sight: { ...ADDED, help: 'Added to how far it sees.' },
    flies: { type: 'switch', default: false, help: 'Lets it fly.' },
    faction: { type: 'text', format: 'id', help: 'Makes it change sides.' },
    stats: { ...statAmounts, help: "Added to the game's own stats." },
    limits: { ...statAmounts, help: "Added to the most that the game's own stats can be." },
    moves: { ...moveList, help: 'More moves for battles.' },
    resist: resistField,
    resistBlows: resistBlowsField,
    tags: tagsField,
  },
} as const satisfies RecordField;

export type Bonus = Value<typeof bonusField>;

const { hp, armor, speed, sight, stats, limits } = bonusField.fields;

/** An item's may read the stats of its copy. */
export const itemBonusField = {
  ...bonusField,
  fields: {
    ...bonusField.fields,
    hp: { ...hp, ...OF_COPY },
    armor: { ...armor, ...OF_COPY },
    speed: { ...speed, ...OF_COPY },
    sight: { ...sight, ...OF_COPY },
    stats: { ...stats, ...statAmountsOfCopy },
    limits: { ...limits, ...statAmountsOfCopy },
  },
} as const satisfies RecordField;

export type ItemBonus = Value<typeof itemBonusField>;
