import { rollDice } from '../../../model/dice';
import { parseDice } from '../../../model/dice-parser';
import { wound } from '../../rules/combat';
import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const damage = defineEffect({
  help: 'Takes hit points. It never misses, and armor does not stop it.',
  sentence: 'deal {amount} damage to {to}',
  fields: { amount: { type: 'dice', default: 1, help: 'Hit points lost.' }, ...targetFields },
  shorthand: 'amount',
  loses: ['hp'],
  compile(parameters) {
    const dice = parseDice(parameters.amount);
    return (world, scene) => {
      for (const target of targetsOf(world, scene, parameters)) {
        const amount = rollDice(dice, world.random);
        if (amount <= 0) continue;
        world.emit({ type: 'hurt', target: world.witness(target), amount });
        wound(world, target, amount, scene.self);
      }
    };
  },
});
