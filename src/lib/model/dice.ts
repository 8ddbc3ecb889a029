import { clamp, exactProduct, MILLION, toMillionths } from './decimal';
import { LIMITS } from './limits';
import type { Luck } from './random';

/** A sum of terms: `1d6+2`, `2d4-1d4`, `(1d6+2)*1.5`, `1d6+strength`. */
export interface Dice {
  terms: readonly Term[];
  constant: number;
}

export type Term =
  | { sign: 1 | -1; count: number; sides: number }
  | { sign: 1 | -1; stat: string }
  | { sign: 1 | -1; inner: Dice; millionths: number };

export const fixedDice = (constant: number): Dice => ({ terms: [], constant });

export const addDice = (a: Dice, b: Dice): Dice => ({
  terms: [...a.terms, ...b.terms],
  constant: a.constant + b.constant,
});

export const negated = ({ terms, constant }: Dice): Dice => ({
  terms: terms.map((term) => ({ ...term, sign: term.sign > 0 ? -1 : 1 })),
  constant: 0 - constant,
});

/** Scales the roll, not the dice: each result is multiplied, then rounded with halves up. */
export function scaleDice(dice: Dice, factor: number): Dice {
  // Adding 0 turns -0 into 0.
  if (dice.terms.length === 0)
    return fixedDice(Math.round(exactProduct(dice.constant, factor)) + 0);
  const millionths = toMillionths(factor);
  if (millionths === MILLION) return dice;
  if (millionths === 0) return fixedDice(0);
  return { terms: [{ sign: 1, inner: dice, millionths }], constant: 0 };
}

export const scaled = (roll: number, millionths: number): number =>
  Math.floor((roll * millionths + MILLION / 2) / MILLION);

/** Gives the value of a stat that dice name. */
export type StatLookup = (stat: string) => number;

const NO_STATS: StatLookup = () => 0;

export function rollDice(dice: Dice, random: Luck, valueOf: StatLookup = NO_STATS): number {
  let total = dice.constant;
  for (const term of dice.terms) {
    if ('stat' in term) total += term.sign * valueOf(term.stat);
    else if ('inner' in term) {
      total += term.sign * scaled(rollDice(term.inner, random, valueOf), term.millionths);
    } else total += term.sign * random.roll(term.count, term.sides);
  }
  return total;
}

export const statsIn = ({ terms }: Dice): string[] =>
  terms.flatMap((term) =>
    'stat' in term ? term.stat : 'inner' in term ? statsIn(term.inner) : [],
  );

/** The same dice with every stat's value filled in. */
export function withStats({ terms, constant }: Dice, valueOf: StatLookup): Dice {
  const filled = terms.map((term): Dice => {
    if ('stat' in term) return fixedDice(term.sign * valueOf(term.stat));
    const settled = 'inner' in term ? { ...term, inner: withStats(term.inner, valueOf) } : term;
    const isFixed = 'inner' in settled && settled.inner.terms.length === 0;
    return isFixed
      ? fixedDice(term.sign * scaled(settled.inner.constant, settled.millionths))
      : { terms: [settled], constant: 0 };
  });
  return filled.reduce(addDice, fixedDice(constant));
}

function formatTerm(term: Term): string {
  if ('stat' in term) return term.stat;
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

/** The same sum with no brackets left. It rounds once for each term, and not at each bracket. */
function multipliedOut({ terms, constant }: Dice, factor = 1): Dice {
  const parts = terms.map((term): Dice => {
    const scale = 'inner' in term ? (factor * term.millionths) / MILLION : factor;
    const part =
      'inner' in term
        ? multipliedOut(term.inner, Math.min(scale, LIMITS.amount))
        : scaleDice({ terms: [{ ...term, sign: 1 }], constant: 0 }, scale);
    return term.sign > 0 ? part : negated(part);
  });
  return parts.reduce(addDice, fixedDice(Math.round(constant * factor)));
}

/** Modifiers pile up along a line of heirs, and what they leave must still be dice that can be read. */
export function withinLimits(dice: Dice): Dice {
  const { terms, constant } =
    formatDice(dice).length > LIMITS.diceLength ? multipliedOut(dice) : dice;
  return { terms, constant: clamp(constant, -LIMITS.amount, LIMITS.amount) };
}

/** Dice as content holds them: a fixed amount is a number, anything else is text. */
export const diceValue = (dice: Dice): number | string =>
  dice.terms.length === 0 ? dice.constant : formatDice(dice);
