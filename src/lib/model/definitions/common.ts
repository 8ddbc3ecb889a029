import type { Fields, Kind, RefField } from '../fields';
import { LIMITS } from '../limits';

export const CHANCE = { type: 'chance', min: 0, max: 1 } as const;
/** A chance that is drawn in play, where a formula has something to read. */
export const PLAY_CHANCE = { ...CHANCE, takesFormula: true } as const;
/** A share of a turn. */
export const TIME = { type: 'chance', min: 0.1, max: 10 } as const;
export const COUNT = { type: 'integer', min: 0, max: LIMITS.amount } as const;

export const MAX_SIGHT = 100;
export const RANGE = { type: 'integer', min: 1, max: MAX_SIGHT } as const;

export const extendsField = (kind: Kind): RefField => ({
  type: 'ref',
  to: kind,
  help: 'The definition to inherit from. Maps merge; lists and plain values replace.',
});

export const nameField = {
  type: 'text',
  help: 'What players read. Made from the id if left out, and never inherited.',
  default: '',
} as const;

export const properField = {
  type: 'switch',
  label: 'Proper name',
  default: false,
  help: 'Whether its name goes without "the".',
} as const;

export const tagsField = {
  type: 'list',
  help: 'Words of your own that conditions can ask about, such as undead.',
  noun: 'tag',
  of: { type: 'text', format: 'id', help: 'A tag.' },
} as const;

export const SIGNED = { type: 'integer', min: -LIMITS.amount, max: LIMITS.amount } as const;

/** A number for each of some of the game's own stats. */
export const statAmounts = {
  type: 'dictionary',
  keys: 'stats',
  noun: 'stat',
  of: { ...SIGNED, default: 0, help: 'An amount.' },
} as const;

/** Lets an item's whole number differ from copy to copy, as `1 + item.plus` does. */
export const OF_COPY = { takesFormula: true, isOfCopy: true } as const;

export const statAmountsOfCopy = { ...statAmounts, of: { ...statAmounts.of, ...OF_COPY } } as const;

export const resistBlowsField = {
  ...CHANCE,
  label: 'Resist blows',
  help: 'The share of every blow that it ignores, after armor. At 100%, only other harm hurts it.',
} as const;

export const resistField = {
  type: 'dictionary',
  noun: 'type',
  usualKeys: ['fire', 'cold', 'poison'],
  help: 'By type of damage, the share that it ignores. Below 0% is a weakness.',
  of: { type: 'chance', min: -10, max: 1, default: 0, help: 'The share ignored.' },
} as const;

export const descriptionField = {
  type: 'text',
  format: 'paragraph',
  hasValues: true,
  help: 'Shown when the player looks at it.',
  default: '',
} as const;

export const appearanceFields = {
  glyph: {
    type: 'text',
    format: 'glyph',
    group: 'Appearance',
    help: 'One character, for the classic view and wherever there is no icon.',
  },
  color: {
    type: 'text',
    format: 'color',
    group: 'Appearance',
    help: 'Tints the icon and the glyph: a hex color in quotes, or a CSS color name.',
  },
  icon: {
    type: 'text',
    format: 'icon',
    group: 'Appearance',
    help: 'The name of a picture from game-icons.net.',
  },
  sprite: {
    type: 'ref',
    to: 'sprites',
    group: 'Appearance',
    help: 'Drawn in place of the icon. In a side view, it also gives the hitbox.',
  },
} as const satisfies Fields;

export const itemList = {
  type: 'list',
  of: { type: 'ref', to: 'items', help: 'An item.' },
} as const;

export const moveList = {
  type: 'list',
  of: { type: 'ref', to: 'moves', help: 'A move.' },
} as const;

export const monsterList = {
  type: 'list',
  of: { type: 'ref', to: 'monsters', help: 'A monster.' },
} as const;

export const SECONDS = { type: 'number', min: 0, max: 60 } as const;

export const walkSpeedField = {
  type: 'number',
  group: 'Side view',
  meantFor: ['movement', 'side'],
  min: 0.1,
  max: 60,
  default: 2,
  help: 'Cells a second, in a side view.',
} as const;

export const OFF = { type: 'switch', default: false } as const;
