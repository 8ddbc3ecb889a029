// The dice and chances in a generator's settings: as one seed has them, or at their greatest.
import { clamp, toMillionths } from '../model/decimal';
import { evaluate, type Formula } from '../model/formula/formula';
import type { Lookup } from '../model/formula/names';
import { parseFormula } from '../model/formula/parser';
import { rangeOf } from '../model/formula/range';
import { getOrInsert } from '../model/memoize';
import type { Luck } from '../model/random';

export interface Roller {
  /** The result is kept within `range`. */
  count(written: number | string, range: { min: number; max: number }): number;
  happens(chance: number): boolean;
}

const MOST_PARSED = 1000;
const parsed = new Map<string, Formula>();

/** The same few counts are rolled for every seed. */
function formulaOf(written: string): Formula {
  if (parsed.size > MOST_PARSED) parsed.clear();
  return getOrInsert(parsed, written, parseFormula);
}

/** A floor is made apart from play, so only its own number is known. */
const lookupOn =
  (floor: number): Lookup =>
  ({ builtIn }) =>
    builtIn === 'depth' ? floor : 0;

/** What is fixed or certain draws no luck. */
export class SeededRoller implements Roller {
  constructor(
    private readonly luck: Luck,
    private readonly floor: number,
  ) {}

  count(written: number | string, { min, max }: { min: number; max: number }): number {
    if (typeof written === 'number') return clamp(written, min, max);
    return clamp(evaluate(formulaOf(written), this.luck, lookupOn(this.floor)), min, max);
  }

  happens(chance: number): boolean {
    return chance === 1 || this.luck.happens(toMillionths(chance));
  }
}

/** Asks the most of a floor that any seed can. */
export const greatestOn = (floor: number): Roller => ({
  count: (written, { min, max }) =>
    typeof written === 'number'
      ? written
      : clamp(rangeOf(formulaOf(written), lookupOn(floor)).max, min, max),
  happens: (chance) => chance > 0,
});
