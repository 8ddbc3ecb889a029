// A formula as data: how one is built from others, and what it comes to.
import { clamp, exactProduct, MILLION, toMillionths } from '../decimal';
import type { Luck } from '../random';
import type { Lookup, Variable } from './names';
import { operate, withinLargest, type Operator } from './operators';

/** A sum of terms: `1d6+2`, `(1d6+2)*1.5`, `max(1, might - other.guard)`. */
export interface Formula {
  terms: readonly Term[];
  constant: number;
}

type Unsigned =
  | { type: 'roll'; count: number; sides: number }
  | { type: 'name'; variable: Variable }
  | { type: 'scale'; inner: Formula; millionths: number }
  | { type: 'operation'; operator: Operator; left: Formula; right: Formula }
  | { type: 'pick'; index: Formula; entries: readonly Formula[] };

export type Term = Unsigned & { sign: 1 | -1 };

export const fixed = (constant: number): Formula => ({ terms: [], constant });

export const isFixed = ({ terms }: Formula): boolean => terms.length === 0;

export const alone = (term: Unsigned): Formula => ({ terms: [{ ...term, sign: 1 }], constant: 0 });

/** Its one term, if it is nothing else. */
export const loneTermOf = ({ terms, constant }: Formula): Term | undefined =>
  terms.length === 1 && constant === 0 && terms[0]?.sign === 1 ? terms[0] : undefined;

export const sumOf = (a: Formula, b: Formula): Formula => ({
  terms: [...a.terms, ...b.terms],
  constant: a.constant + b.constant,
});

export const negated = ({ terms, constant }: Formula): Formula => ({
  terms: terms.map((term) => ({ ...term, sign: term.sign > 0 ? -1 : 1 })),
  constant: 0 - constant,
});

/** Scales the roll, not the dice: each result is multiplied, then rounded with halves up. */
export function scaledBy(formula: Formula, factor: number): Formula {
  // Adding 0 turns -0 into 0.
  if (isFixed(formula)) return fixed(Math.round(exactProduct(formula.constant, factor)) + 0);
  const millionths = toMillionths(factor);
  if (millionths === MILLION) return formula;
  return millionths === 0 ? fixed(0) : alone({ type: 'scale', inner: formula, millionths });
}

export const operation = (operator: Operator, left: Formula, right: Formula): Formula =>
  isFixed(left) && isFixed(right)
    ? fixed(operate(operator, left.constant, right.constant))
    : alone({ type: 'operation', operator, left, right });

export const scaled = (amount: number, millionths: number): number =>
  withinLargest(Math.floor((amount * millionths + MILLION / 2) / MILLION));

/** The entry at `index`, or at the nearer end. */
export const entryAt = (entries: readonly Formula[], index: number): Formula =>
  entries[clamp(index, 0, entries.length - 1)] ?? fixed(0);

export const ALL_ZERO: Lookup = () => 0;

type Dice = Pick<Luck, 'roll'>;

function evaluateTerm(term: Term, dice: Dice, lookup: Lookup): number {
  switch (term.type) {
    case 'roll':
      return dice.roll(term.count, term.sides);
    case 'name':
      return lookup(term.variable);
    case 'scale':
      return scaled(evaluate(term.inner, dice, lookup), term.millionths);
    case 'operation':
      return operate(
        term.operator,
        evaluate(term.left, dice, lookup),
        evaluate(term.right, dice, lookup),
      );
    case 'pick':
      return evaluate(entryAt(term.entries, evaluate(term.index, dice, lookup)), dice, lookup);
  }
}

/** Dice are rolled from left to right, and of a `pick` only those of its entry. */
export function evaluate(formula: Formula, dice: Dice, lookup = ALL_ZERO): number {
  let total = formula.constant;
  for (const term of formula.terms) total += term.sign * evaluateTerm(term, dice, lookup);
  return total;
}

/** The formulas that a term is made of. */
export function operandsOf(term: Term): readonly Formula[] {
  if (term.type === 'scale') return [term.inner];
  if (term.type === 'operation') return [term.left, term.right];
  return term.type === 'pick' ? [term.index, ...term.entries] : [];
}

/** At any depth. */
export const termsIn = ({ terms }: Formula): Term[] =>
  terms.flatMap((term) => [term, ...operandsOf(term).flatMap(termsIn)]);

export const variablesIn = (formula: Formula): Variable[] =>
  termsIn(formula).flatMap((term) => (term.type === 'name' ? term.variable : []));

export const hasDice = (formula: Formula): boolean =>
  termsIn(formula).some(({ type }) => type === 'roll');

export const readsItem = (formula: Formula): boolean =>
  variablesIn(formula).some(({ owner }) => owner === 'item');

/** With a number in place of each name for which `valueOf` has one. */
export function withValues(
  formula: Formula,
  valueOf: (variable: Variable) => number | undefined,
): Formula {
  const filled = (inner: Formula): Formula => withValues(inner, valueOf);
  const unsigned = (term: Term): Formula => {
    const value = term.type === 'name' ? valueOf(term.variable) : undefined;
    if (value !== undefined) return fixed(value);
    if (term.type === 'scale') return alone({ ...term, inner: filled(term.inner) });
    if (term.type === 'operation')
      return operation(term.operator, filled(term.left), filled(term.right));
    if (term.type !== 'pick') return alone(term);
    return alone({ ...term, index: filled(term.index), entries: term.entries.map(filled) });
  };
  return formula.terms
    .map((term) => (term.sign > 0 ? unsigned(term) : negated(unsigned(term))))
    .reduce(sumOf, fixed(formula.constant));
}
