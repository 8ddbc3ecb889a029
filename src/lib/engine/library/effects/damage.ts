import { parseDice } from '../../../model/dice-parser';
import { rolling } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { rollFor } from '../../systems/amounts';
import { damageTo, wound } from '../../systems/combat';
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
  footprint: (parameters) => aimedAt(parameters, rolling({ what: 'hp' }, parameters.amount, -1)),
  compile(parameters) {
    const { type, armor: isArmored } = parameters;
    const dice = parseDice(parameters.amount);
    return (world, context) => {
      for (const target of targetsOf(world, context, parameters)) {
        const amount = damageTo(world, target, {
          roll: rollFor(world, context.self, dice),
          type,
          isArmored,
        });
        if (amount <= 0) continue;
        world.emit({ type: 'hurt', target: world.witness(target), amount });
        wound(world, target, amount, context.self);
      }
    };
  },
});
