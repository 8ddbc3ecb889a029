import { joined, computing } from '../../../model/footprint';
import { sumOf } from '../../../model/formula/formula';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { footprintOfBlow, strike as strikeBlow } from '../../systems/combat';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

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
  footprint: (parameters) =>
    aimedAt(
      parameters,
      parameters.plus === undefined
        ? footprintOfBlow(parameters.damage)
        : joined(footprintOfBlow(), computing(parameters.damage, parameters.plus)),
    ),
  compile(parameters) {
    const { damage, plus = 0, verb } = parameters;
    const own = damage === undefined ? undefined : parseFormula(damage);
    const added = parseFormula(plus);
    return (world, context) => {
      const dice = sumOf(own ?? world.statsOf(context.self).damage, added);
      for (const target of targetsOf(world, context, parameters))
        if (target.kind !== 'npcs') strikeBlow(world, context.self, target, dice, verb, context);
    };
  },
});
