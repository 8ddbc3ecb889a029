import type { Fields, Kind, RefField } from '../fields';
import { LIMITS } from '../limits';

export const CHANCE = { type: 'chance', min: 0, max: 1 } as const;
export const COUNT = { type: 'integer', min: 0, max: LIMITS.amount } as const;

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

export const descriptionField = {
  type: 'text',
  format: 'paragraph',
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
} as const satisfies Fields;

export const itemList = {
  type: 'list',
  of: { type: 'ref', to: 'items', help: 'An item.' },
} as const;
