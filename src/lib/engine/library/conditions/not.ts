import { conditionList } from '../../../model/definitions/rules';
import { optional } from '../../../model/footprint';
import { defineCondition } from '../../core/part';

export const not = defineCondition({
  help: 'Holds if none of some conditions does.',
  sentence: 'not ({of})',
  fields: { of: { ...conditionList, required: true, help: 'Conditions that must not hold.' } },
  shorthand: 'of',
  footprint: ({ of }, inner) => ({
    needs: inner('condition', of).needs.map(optional),
  }),
  compile({ of }, compiler) {
    const conditions = compiler.conditions(of);
    return (world, context) =>
      !conditions.some((holds) => holds(world, { ...context, deferred: undefined }));
  },
});
