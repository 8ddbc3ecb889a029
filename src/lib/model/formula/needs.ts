// What a formula reads, as the needs of a footprint.
import type { Fact } from '../footprint';
import { hasDice, isFixed, loneTermOf, operandsOf, type Formula, type Term } from './formula';
import { ITEM_VALUES, type BuiltIn, type Variable } from './names';
import { isComparison } from './operators';

export const TURN: Fact = { what: 'time', id: 'turn' };

/** The roll and the accuracy of a blow follow from other formulas, which have needs of their own. */
const FACTS: Record<BuiltIn, (of: string) => Fact[]> = {
  hp: (of) => [{ what: 'hp', of }, ...FACTS.maxHp(of)],
  maxHp: (of) => [{ what: 'strength', of }],
  armor: (of) => [{ what: 'strength', of }],
  speed: (of) => [{ what: 'strength', of }],
  level: () => [{ what: 'experience' }],
  turn: () => [TURN],
  depth: () => [{ what: 'level' }],
  dealt: () => [{ what: 'hp' }],
  roll: () => [],
  accuracy: () => [],
};

/** A footprint knows no game, so a built-in name counts as a stat too, in case the game declares it. */
function needsOfName({ owner, id, builtIn }: Variable, threshold: number): Fact[] {
  const of = owner ?? 'self';
  const facts: Fact[] =
    owner === 'counter'
      ? [{ what: 'flag', id }]
      : owner === 'item'
        ? [{ what: 'copy', id: ITEM_VALUES.includes(id) ? undefined : id }]
        : [{ what: 'stat', id, of }, ...(builtIn ? FACTS[builtIn](of) : [])];
  return facts.map((fact) => ({ ...fact, threshold, isTested: true, isComputed: true }));
}

function needsOfTerm(term: Term): Fact[] {
  if (term.type === 'name') return needsOfName(term.variable, Infinity);
  if (term.type === 'operation' && isComparison(term.operator)) {
    // To a comparison with a number, all that lies above the number is alike.
    const [open, bound] = isFixed(term.left) ? [term.right, term.left] : [term.left, term.right];
    const lone = loneTermOf(open);
    if (lone?.type === 'name' && isFixed(bound))
      return needsOfName(lone.variable, Math.max(0, bound.constant));
  }
  return operandsOf(term).flatMap(readsOf);
}

export const readsOf = ({ terms }: Formula): Fact[] => terms.flatMap(needsOfTerm);

export const needsOf = (formula: Formula): Fact[] =>
  hasDice(formula) ? [{ what: 'luck' }, ...readsOf(formula)] : readsOf(formula);
