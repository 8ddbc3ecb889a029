import { conditionList } from '../../../model/definitions/rules';
import { optional } from '../../../model/footprint';
import { defineCondition } from '../../core/part';

export const any = defineCondition({
  help: 'Holds if at least one of some conditions does.',
  sentence: 'any of ({of})',
  fields: { of: { ...conditionList, required: true, help: 'Conditions of which one is enough.' } },
  shorthand: 'of',
  footprint: ({ of }, inner) => {
    const footprint = inner('condition', of);
    return of.length === 1 ? footprint : { ...footprint, needs: footprint.needs.map(optional) };
  },
  compile({ of }, compiler) {
    const conditions = compiler.conditions(of);
    return (world, context) => conditions.some((holds) => holds(world, context));
  },
});
