// The least, the most and the mean of a roll. A stat counts as 0: fill stats in first to count them.
import { MILLION } from './decimal';
import { scaled, type Dice, type Term } from './dice';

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
  if ('stat' in term) return { min: 0, max: 0, mean: 0 };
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
  terms.reduce(
    (sum, t) => sum + ('inner' in t ? resultCount(t.inner) : 'stat' in t ? 0 : t.count * t.sides),
    0,
  );

type Odds = [result: number, odds: number][];

function sumOdds(a: Odds, b: Odds, sign = 1): Odds {
  const sums = new Map<number, number>();
  for (const [x, p] of a) {
    for (const [y, q] of b) sums.set(x + sign * y, (sums.get(x + sign * y) ?? 0) + p * q);
  }
  return [...sums];
}

function termOdds(term: Term): Odds {
  if ('stat' in term) return [[0, 1]];
  if ('inner' in term) {
    const { terms, constant } = term.inner;
    const inner = terms.reduce<Odds>((o, t) => sumOdds(o, termOdds(t), t.sign), [[constant, 1]]);
    return inner.map(([result, odds]) => [scaled(result, term.millionths), odds]);
  }
  const die: Odds = Array.from({ length: term.sides }, (_, face) => [face + 1, 1 / term.sides]);
  return Array.from({ length: term.count }).reduce<Odds>((odds) => sumOdds(odds, die), [[0, 1]]);
}
