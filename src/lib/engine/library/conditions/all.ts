import { conditionList } from '../../../model/definitions/rules';
import { defineCondition } from '../../core/part';
import { allHold } from '../../core/queue';

export const all = defineCondition({
  help: 'Holds if every one of some conditions does.',
  sentence: 'all of ({of})',
  fields: { of: { ...conditionList, required: true } },
  shorthand: 'of',
  footprint: ({ of }, inner) => inner('condition', of),
  compile({ of }, compiler) {
    const conditions = compiler.conditions(of);
    return (world, context) => allHold(world, conditions, context);
  },
});
