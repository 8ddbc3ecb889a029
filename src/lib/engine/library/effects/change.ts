import { rolling } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { amountOf } from '../../systems/formulas';
import { changeStat, footprintOfStat, statFields } from '../../systems/stat-changes';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const change = defineEffect({
  help: "Adds to one of the game's own stats, or to a stat of a worn item.",
  sentence: 'change the {stat} of [the {slot} of ]{to} by {by}',
  fields: {
    slot: statFields.slot,
    stat: { ...statFields.stat, required: true },
    by: { type: 'dice', signed: true, default: 1, help: 'How much; below 0 to take away.' },
    ...targetFields('self'),
  },
  shorthand: 'stat',
  footprint: (parameters) =>
    aimedAt(
      parameters,
      footprintOfStat(parameters, (fact) => rolling(fact, parameters.by)),
    ),
  compile(parameters) {
    const formula = parseFormula(parameters.by);
    return (world, context) => {
      for (const target of targetsOf(world, context, parameters))
        changeStat(
          world,
          target,
          parameters,
          (before) => before + amountOf(world, context, formula),
        );
    };
  },
});
