import { SIGNED } from '../../model/definitions/common';

/** The fields of a condition that compares a number. */
export const boundFields = {
  min: { ...SIGNED, label: 'At least', help: 'The least that it may be.' },
  max: { ...SIGNED, label: 'At most', help: 'The most that it may be.' },
} as const;

export const BOUNDS_SENTENCE = '[ at least {min}][ at most {max}]';

/** With neither bound, the question is whether there is any at all. */
export const isWithin = (value: number, { min, max }: { min?: number; max?: number }): boolean =>
  value >= (min ?? (max === undefined ? 1 : value)) && value <= (max ?? value);
