import type { RecordField, Value } from '../fields';
import { moveList, resistBlowsField, resistField, SIGNED, statAmounts, tagsField } from './common';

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
