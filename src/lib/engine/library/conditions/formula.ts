import { computing } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineCondition } from '../../core/part';
import { amountOf } from '../../systems/formulas';

export const formulaHolds = defineCondition({
  help: 'Holds if a formula does, such as a comparison. Any result but 0 holds.',
  sentence: 'if {formula}',
  fields: {
    formula: {
      type: 'dice',
      signed: true,
      isTest: true,
      required: true,
      example: 'hero.hp * 4 < hero.maxHp',
      help: 'It may compare with < <= > >= == and !=, and join with "and", "or" and "not".',
    },
  },
  shorthand: 'formula',
  footprint: ({ formula }) => computing(formula),
  compile({ formula }) {
    const compiled = parseFormula(formula);
    return (world, context) => amountOf(world, context, compiled) !== 0;
  },
});
