import { rolling } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { amountOf } from '../../systems/formulas';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const heal = defineEffect({
  help: 'Gives back lost hit points.',
  sentence: 'heal {to} by {amount}',
  fields: {
    amount: { type: 'dice', default: 1, help: 'Hit points regained.' },
    ...targetFields('self'),
  },
  shorthand: 'amount',
  footprint: (parameters) => aimedAt(parameters, rolling({ what: 'hp' }, parameters.amount)),
  compile(parameters) {
    const formula = parseFormula(parameters.amount);
    return (world, context) => {
      for (const target of targetsOf(world, context, parameters)) {
        const amount = Math.min(target.wounds, amountOf(world, context, formula));
        if (amount <= 0) continue;
        target.wounds -= amount;
        if (target.wounds === 0) delete target.sparedWounds;
        world.emit({ type: 'healed', target: world.witness(target), amount });
      }
    };
  },
});
