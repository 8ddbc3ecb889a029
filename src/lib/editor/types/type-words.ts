import type { OwnType } from '../../model/own-types';

export const TYPE_WORDS: Record<OwnType, string> = {
  text: 'text',
  int: 'whole number',
  number: 'number',
  bool: 'yes or no',
  chance: 'chance',
  dice: 'dice',
  color: 'color',
  enum: 'one of',
  ref: 'refers to',
  list: 'list of',
  map: 'set of fields',
};
