// Every result of a formula whose names have known values, with its chance.
import { entryAt, scaled, type Formula, type Term } from './formula';
import type { Lookup } from './names';
import { operate } from './operators';

export type Odds = readonly (readonly [result: number, chance: number])[];

/** Beyond this many faces in a roll, rounding hardly moves a mean, and listing them would be slow. */
const MOST_FACES = 300;
const MOST_PAIRS = 25_000;

export const certain = (result: number): Odds => [[result, 1]];

/** What comes of each result of `first` in its turn. Nothing, if there is too much to list. */
export function oddsAfter(
  first: Odds | undefined,
  then: (result: number) => Odds | undefined,
): Odds | undefined {
  if (!first) return undefined;
  const chances = new Map<number, number>();
  let pairs = 0;
  for (const [result, p] of first) {
    const next = then(result);
    if (!next || (pairs += next.length) > MOST_PAIRS) return undefined;
    for (const [end, q] of next) chances.set(end, (chances.get(end) ?? 0) + p * q);
  }
  return [...chances];
}

const combined = (
  a: Odds | undefined,
  b: Odds | undefined,
  combine: (x: number, y: number) => number,
): Odds | undefined => oddsAfter(a, (x) => b?.map(([y, chance]) => [combine(x, y), chance]));

export function termOdds(term: Term, lookup: Lookup): Odds | undefined {
  switch (term.type) {
    case 'roll': {
      const { count, sides } = term;
      if (count * sides > MOST_FACES) return undefined;
      const die: Odds = Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]);
      return Array.from({ length: count }).reduce<Odds | undefined>(
        (odds) => combined(odds, die, (x, y) => x + y),
        certain(0),
      );
    }
    case 'name':
      return certain(lookup(term.variable));
    case 'scale':
      return combined(oddsOf(term.inner, lookup), certain(term.millionths), scaled);
    case 'operation':
      return combined(oddsOf(term.left, lookup), oddsOf(term.right, lookup), (x, y) =>
        operate(term.operator, x, y),
      );
    case 'pick': {
      const entries = new Map(term.entries.map((entry) => [entry, oddsOf(entry, lookup)]));
      return oddsAfter(oddsOf(term.index, lookup), (at) => entries.get(entryAt(term.entries, at)));
    }
  }
}

/** In no order. Nothing, if there are too many to list. */
export const oddsOf = ({ terms, constant }: Formula, lookup: Lookup): Odds | undefined =>
  terms.reduce<Odds | undefined>(
    (odds, term) => odds && combined(odds, termOdds(term, lookup), (x, y) => x + term.sign * y),
    certain(constant),
  );
