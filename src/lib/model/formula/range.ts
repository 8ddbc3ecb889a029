// The least, the most and the mean of a formula whose names have known values.
import { MILLION } from '../decimal';
import { termBounds, type Bounds } from './bounds';
import { ALL_ZERO, entryAt, type Formula, type Term } from './formula';
import type { Lookup } from './names';
import { termOdds, type Odds } from './odds';
import { operate } from './operators';

export interface Range extends Bounds {
  mean: number;
}

export const rangeOfOdds = (odds: Odds): Range => ({
  min: odds.reduce((least, [result]) => Math.min(least, result), Infinity),
  max: odds.reduce((most, [result]) => Math.max(most, result), -Infinity),
  mean: odds.reduce((sum, [result, chance]) => sum + result * chance, 0),
});

/** For a term with too many results to list. */
function roughMean(term: Term, lookup: Lookup): number {
  const meanOf = (formula: Formula): number => rangeOf(formula, lookup).mean;
  switch (term.type) {
    case 'roll':
      return (term.count * (term.sides + 1)) / 2;
    case 'name':
      return lookup(term.variable);
    case 'scale':
      return (meanOf(term.inner) * term.millionths) / MILLION;
    case 'operation':
      return operate(term.operator, meanOf(term.left), meanOf(term.right));
    case 'pick':
      return meanOf(entryAt(term.entries, Math.round(meanOf(term.index))));
  }
}

function termRange(term: Term, lookup: Lookup): Range {
  const odds = term.type === 'roll' || term.type === 'name' ? undefined : termOdds(term, lookup);
  if (odds) return rangeOfOdds(odds);
  const { min, max } = termBounds(term, (variable) => {
    const value = lookup(variable);
    return { min: value, max: value };
  });
  return { min, max, mean: roughMean(term, lookup) };
}

/** With no `lookup`, every name counts as 0. */
export function rangeOf({ terms, constant }: Formula, lookup = ALL_ZERO): Range {
  const total = { min: constant, max: constant, mean: constant };
  for (const term of terms) {
    const { min, max, mean } = termRange(term, lookup);
    total.min += term.sign > 0 ? min : -max;
    total.max += term.sign > 0 ? max : -min;
    total.mean += term.sign * mean;
  }
  return total;
}
