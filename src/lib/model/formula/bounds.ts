// Limits that no result of a formula passes, when all that is known of its names is their limits.
import { clamp } from '../decimal';
import { scaled, type Formula, type Term } from './formula';
import type { Variable } from './names';
import { operate, type Operator } from './operators';

export interface Bounds {
  min: number;
  max: number;
}

export type BoundsLookup = (variable: Variable) => Bounds;

const spanning = (values: number[]): Bounds => ({
  min: Math.min(...values),
  max: Math.max(...values),
});

/** Its ends, and the numbers between them at which a result may turn back or jump. */
const turningPoints = ({ min, max }: Bounds): number[] =>
  [min, max, -1, 0, 1].map((value) => clamp(value, min, max));

function operationBounds(operator: Operator, left: Bounds, right: Bounds): Bounds {
  const isKnown = left.min === left.max && right.min === right.max;
  if (!isKnown && operator === 'mod')
    return { min: Math.min(0, right.min + 1), max: Math.max(0, right.max - 1) };
  if (!isKnown && (operator === '==' || operator === '!=')) return { min: 0, max: 1 };
  return spanning(
    turningPoints(left).flatMap((a) => turningPoints(right).map((b) => operate(operator, a, b))),
  );
}

export function termBounds(term: Term, lookup: BoundsLookup): Bounds {
  switch (term.type) {
    case 'roll':
      return { min: term.count, max: term.count * term.sides };
    case 'name':
      return lookup(term.variable);
    case 'scale': {
      const { min, max } = boundsOf(term.inner, lookup);
      return { min: scaled(min, term.millionths), max: scaled(max, term.millionths) };
    }
    case 'operation':
      return operationBounds(
        term.operator,
        boundsOf(term.left, lookup),
        boundsOf(term.right, lookup),
      );
    case 'pick': {
      const { min, max } = boundsOf(term.index, lookup);
      const last = term.entries.length - 1;
      const entries = term.entries.slice(clamp(min, 0, last), clamp(max, 0, last) + 1);
      return spanning(entries.flatMap((entry) => Object.values(boundsOf(entry, lookup))));
    }
  }
}

export function boundsOf({ terms, constant }: Formula, lookup: BoundsLookup): Bounds {
  const total = { min: constant, max: constant };
  for (const term of terms) {
    const { min, max } = termBounds(term, lookup);
    total.min += term.sign > 0 ? min : -max;
    total.max += term.sign > 0 ? max : -min;
  }
  return total;
}
