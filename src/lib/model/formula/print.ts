// Writes a formula as text that reads back as the same.
import { clamp, MILLION } from '../decimal';
import { LIMITS } from '../limits';
import {
  alone,
  fixed,
  isFixed,
  loneTermOf,
  negated,
  scaledBy,
  sumOf,
  type Formula,
  type Term,
} from './formula';
import { formatVariable } from './names';

function formatOperand(formula: Formula): string {
  const type = loneTermOf(formula)?.type;
  const isBare = isFixed(formula) ? formula.constant >= 0 : type !== undefined && type !== 'scale';
  return isBare ? formatFormula(formula) : `(${formatFormula(formula)})`;
}

function formatTerm(term: Term): string {
  switch (term.type) {
    case 'roll':
      return `${term.count}d${term.sides}`;
    case 'name':
      return formatVariable(term.variable);
    case 'scale': {
      const inner = formatFormula(term.inner);
      return `${loneTermOf(term.inner) ? inner : `(${inner})`}*${term.millionths / MILLION}`;
    }
    case 'pick':
      return `pick(${[term.index, ...term.entries].map(formatFormula).join(', ')})`;
    case 'operation': {
      const { operator, left, right } = term;
      if (operator === 'abs') return `abs(${formatFormula(left)})`;
      return ['min', 'max', 'mod'].includes(operator)
        ? `${operator}(${formatFormula(left)}, ${formatFormula(right)})`
        : `(${formatOperand(left)} ${operator} ${formatOperand(right)})`;
    }
  }
}

/** A minus straight after one would be read as a part of its name. */
const ENDS_IN_COUNTER = /counter\.[^\s()*+,]+$/;

export function formatFormula({ terms, constant }: Formula): string {
  const parts = terms.map((term) => (term.sign < 0 ? '-' : '+') + formatTerm(term));
  if (constant !== 0 || parts.length === 0)
    parts.push(constant < 0 ? `${constant}` : `+${constant}`);
  return parts
    .reduce((text, part) => text + (ENDS_IN_COUNTER.test(text) ? ' ' : '') + part)
    .replace(/^\+/, '');
}

/** The same sum with no brackets left. It rounds once for each term, and not at each bracket. */
function multipliedOut({ terms, constant }: Formula, factor = 1): Formula {
  const parts = terms.map((term): Formula => {
    const part =
      term.type === 'scale'
        ? multipliedOut(term.inner, Math.min((factor * term.millionths) / MILLION, LIMITS.amount))
        : scaledBy(alone(term), factor);
    return term.sign > 0 ? part : negated(part);
  });
  return parts.reduce(sumOf, fixed(Math.round(constant * factor)));
}

/** Modifiers pile up along a line of heirs, and what they leave must still be a formula that can be read. */
export function withinLimits(formula: Formula): Formula {
  const { terms, constant } =
    formatFormula(formula).length > LIMITS.formulaLength ? multipliedOut(formula) : formula;
  return { terms, constant: clamp(constant, -LIMITS.amount, LIMITS.amount) };
}

/** A formula as content holds it: a fixed amount is a number, anything else is text. */
export const formulaValue = (formula: Formula): number | string =>
  isFixed(formula) ? formula.constant : formatFormula(formula);
