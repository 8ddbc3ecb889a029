import { exactProduct, MILLION, toMillionths } from './decimal';
import type { Random } from './random';

/** A sum of terms: `1d6+2`, `2d4-1d4`, `(1d6+2)*1.5`. */
export interface Dice {
  terms: readonly Term[];
  constant: number;
}

export type Term =
  | { sign: 1 | -1; count: number; sides: number }
  | { sign: 1 | -1; inner: Dice; millionths: number };

export const fixedDice = (constant: number): Dice => ({ terms: [], constant });

export const addDice = (a: Dice, b: Dice): Dice => ({
  terms: [...a.terms, ...b.terms],
  constant: a.constant + b.constant,
});

/** Scales the roll, not the dice: each result is multiplied, then rounded with halves up. */
export function scaleDice(dice: Dice, factor: number): Dice {
  if (dice.terms.length === 0) return fixedDice(Math.round(exactProduct(dice.constant, factor)));
  if (factor === 1) return dice;
  if (factor === 0) return fixedDice(0);
  return { terms: [{ sign: 1, inner: dice, millionths: toMillionths(factor) }], constant: 0 };
}

const scaled = (roll: number, millionths: number): number =>
  Math.floor((roll * millionths + MILLION / 2) / MILLION);

export function rollDice(dice: Dice, random: Random): number {
  let total = dice.constant;
  for (const term of dice.terms) {
    if ('inner' in term) total += term.sign * scaled(rollDice(term.inner, random), term.millionths);
    else for (let i = 0; i < term.count; i++) total += term.sign * random.between(1, term.sides);
  }
  return total;
}

function formatTerm(term: Term): string {
  if (!('inner' in term)) return `${term.count}d${term.sides}`;
  const { terms, constant } = term.inner;
  const isSingle = terms.length === 1 && constant === 0 && terms[0]!.sign === 1;
  const inner = formatDice(term.inner);
  return `${isSingle ? inner : `(${inner})`}*${term.millionths / MILLION}`;
}

export function formatDice({ terms, constant }: Dice): string {
  const parts = terms.map((term) => (term.sign < 0 ? '-' : '+') + formatTerm(term));
  if (constant !== 0 || parts.length === 0)
    parts.push(constant < 0 ? `${constant}` : `+${constant}`);
  return parts.join('').replace(/^\+/, '');
}

/** Dice as content holds them: a fixed amount is a number, anything else is text. */
export const diceValue = (dice: Dice): number | string =>
  dice.terms.length === 0 ? dice.constant : formatDice(dice);

export interface DiceRange {
  min: number;
  max: number;
  mean: number;
}

export function diceRange(dice: Dice): DiceRange {
  const total = { min: dice.constant, max: dice.constant, mean: dice.constant };
  for (const term of dice.terms) {
    const { min, max, mean } = termRange(term);
    total.min += term.sign > 0 ? min : -max;
    total.max += term.sign > 0 ? max : -min;
    total.mean += term.sign * mean;
  }
  return total;
}

/** Beyond this many results, rounding hardly moves a mean, and listing them would be slow. */
const FEW_RESULTS = 300;

function termRange(term: Term): DiceRange {
  if (!('inner' in term)) {
    const { count, sides } = term;
    return { min: count, max: count * sides, mean: (count * (sides + 1)) / 2 };
  }
  const { min, max, mean } = diceRange(term.inner);
  const exactMean = (): number =>
    termOdds(term).reduce((sum, [result, odds]) => sum + result * odds, 0);
  return {
    min: scaled(min, term.millionths),
    max: scaled(max, term.millionths),
    mean: resultCount(term.inner) <= FEW_RESULTS ? exactMean() : (mean * term.millionths) / MILLION,
  };
}

const resultCount = ({ terms }: Dice): number =>
  terms.reduce((sum, t) => sum + ('inner' in t ? resultCount(t.inner) : t.count * t.sides), 0);

type Odds = [result: number, odds: number][];

function sumOdds(a: Odds, b: Odds, sign = 1): Odds {
  const sums = new Map<number, number>();
  for (const [x, p] of a) {
    for (const [y, q] of b) sums.set(x + sign * y, (sums.get(x + sign * y) ?? 0) + p * q);
  }
  return [...sums];
}

function termOdds(term: Term): Odds {
  if ('inner' in term) {
    const { terms, constant } = term.inner;
    const inner = terms.reduce<Odds>((o, t) => sumOdds(o, termOdds(t), t.sign), [[constant, 1]]);
    return inner.map(([result, odds]) => [scaled(result, term.millionths), odds]);
  }
  const die: Odds = Array.from({ length: term.sides }, (_, face) => [face + 1, 1 / term.sides]);
  return Array.from({ length: term.count }).reduce<Odds>((odds) => sumOdds(odds, die), [[0, 1]]);
}
