import { addDice } from '../../../model/dice';
import { parseDice } from '../../../model/dice-parser';
import { strike as strikeBlow } from '../../rules/combat';
import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const strike = defineEffect({
  help: "A blow with self's own damage and accuracy, against armor.",
  sentence: 'strike {to}[ for {damage}][ with {plus} more damage]',
  fields: {
    plus: { type: 'dice', signed: true, help: 'Added to its damage.' },
    damage: { type: 'dice', help: "In place of self's own damage." },
    verb: { type: 'text', example: 'bites', help: 'What the log says it does.' },
    ...targetFields('other'),
  },
  shorthand: 'plus',
  reads: ['luck'],
  loses: ['hp'],
  compile(parameters) {
    const { damage, plus = 0, verb } = parameters;
    const [own, added] = [damage === undefined ? undefined : parseDice(damage), parseDice(plus)];
    return (world, scene) => {
      const dice = addDice(own ?? world.statsOf(scene.self).damage, added);
      for (const target of targetsOf(world, scene, parameters))
        if (target.kind !== 'npcs') strikeBlow(world, scene.self, target, dice, verb);
    };
  },
});
