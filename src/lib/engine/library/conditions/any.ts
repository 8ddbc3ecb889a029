import { conditionList } from '../../../model/definitions/rules';
import { defineCondition } from '../../core/part';

export const any = defineCondition({
  help: 'Holds if at least one of some conditions does.',
  sentence: 'any of ({of})',
  fields: { of: { ...conditionList, required: true, help: 'Conditions of which one is enough.' } },
  shorthand: 'of',
  footprint: ({ of }, inner) => inner('condition', of),
  compile({ of }, compiler) {
    const conditions = compiler.conditions(of);
    return (world, context) => conditions.some((holds) => holds(world, context));
  },
});
