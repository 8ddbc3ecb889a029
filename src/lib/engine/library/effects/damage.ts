import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { damageTo, footprintOfHarm, wound } from '../../systems/combat';
import { amountOf } from '../../systems/formulas';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const damage = defineEffect({
  help: 'Takes hit points. It never misses.',
  sentence: 'deal {amount}[ {type}] damage to {to}',
  fields: {
    amount: { type: 'dice', default: 1, help: 'Hit points lost.' },
    type: {
      type: 'text',
      format: 'id',
      example: 'none, or such as fire',
      help: 'A word of your own, for resistance.',
    },
    armor: { type: 'switch', default: false, help: 'Whether armor counts against it.' },
    ...targetFields('target'),
  },
  shorthand: 'amount',
  footprint: (parameters) =>
    aimedAt(parameters, footprintOfHarm(parameters.amount, parameters.armor)),
  compile(parameters) {
    const { type, armor: isArmored } = parameters;
    const formula = parseFormula(parameters.amount);
    return (world, context) => {
      const { self, dealt, item } = context;
      for (const target of targetsOf(world, context, parameters)) {
        const amount = damageTo(world, self, target, {
          roll: amountOf(world, { self, other: target, dealt, item }, formula),
          type,
          isArmored,
        });
        if (amount <= 0) continue;
        world.emit({ type: 'hurt', target: world.witness(target), amount });
        wound(world, target, amount, self);
      }
    };
  },
});
