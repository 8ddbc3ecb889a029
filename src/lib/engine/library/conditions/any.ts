import { conditionList } from '../../../model/definitions/rules';
import type { Fact } from '../../../model/footprint';
import { defineCondition } from '../../core/part';

const optionally = (fact: Fact): Fact => ({ ...fact, range: fact.range && [0, fact.range[1]] });

export const any = defineCondition({
  help: 'Holds if at least one of some conditions does.',
  sentence: 'any of ({of})',
  fields: { of: { ...conditionList, required: true, help: 'Conditions of which one is enough.' } },
  shorthand: 'of',
  footprint: ({ of }, inner) => {
    const footprint = inner('condition', of);
    return of.length === 1 ? footprint : { ...footprint, needs: footprint.needs.map(optionally) };
  },
  compile({ of }, compiler) {
    const conditions = compiler.conditions(of);
    return (world, context) => conditions.some((holds) => holds(world, context));
  },
});
