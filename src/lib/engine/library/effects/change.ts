import { rolling } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { baseStatOf, setStat } from '../../systems/amounts';
import { amountOf } from '../../systems/formulas';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const change = defineEffect({
  help: "Adds to one of the game's own stats, within its bounds.",
  sentence: 'change the {stat} of {to} by {by}',
  fields: {
    stat: { type: 'ref', to: 'stats', required: true, help: 'Which stat.' },
    by: { type: 'dice', signed: true, default: 1, help: 'How much; below 0 to take away.' },
    ...targetFields('self'),
  },
  shorthand: 'stat',
  footprint: (parameters) =>
    aimedAt(parameters, rolling({ what: 'stat', id: parameters.stat }, parameters.by)),
  compile(parameters) {
    const { stat } = parameters;
    const formula = parseFormula(parameters.by);
    return (world, context) => {
      for (const target of targetsOf(world, context, parameters)) {
        setStat(
          world,
          target,
          stat,
          baseStatOf(world, target, stat) + amountOf(world, context, formula),
        );
      }
    };
  },
});
