import { changing, computing, joined } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { amountOf } from '../../systems/formulas';
import { changeStat, footprintOfStat, statFields } from '../../systems/stat-changes';
import { setFlag } from '../../systems/switches';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const set = defineEffect({
  help: "Gives a story counter, one of the game's own stats or a stat of a worn item a new value.",
  sentence: 'set[ the counter {counter}][ the {stat} of[ the {slot} of] {to}] to {value}',
  fields: {
    counter: {
      type: 'ref',
      to: 'flags',
      sets: true,
      help: 'Any name of your own, in place of a stat.',
    },
    ...statFields,
    value: { type: 'dice', signed: true, required: true, help: 'What it becomes.' },
    ...targetFields('self'),
  },
  alternatives: [['counter'], ['stat', 'slot']],
  footprint(parameters) {
    const { counter, stat, slot, value } = parameters;
    const flag = { what: 'flag', id: counter } as const;
    return joined(
      computing(value),
      counter === undefined ? {} : value === 0 ? { removes: [flag] } : changing(flag),
      stat === undefined ? {} : aimedAt(parameters, footprintOfStat({ stat, slot }, changing)),
    );
  },
  compile(parameters) {
    const { counter, stat, slot } = parameters;
    const formula = parseFormula(parameters.value);
    return (world, context) => {
      if (counter !== undefined) setFlag(world, counter, amountOf(world, context, formula));
      if (stat === undefined) return;
      for (const target of targetsOf(world, context, parameters))
        changeStat(world, target, { stat, slot }, () => amountOf(world, context, formula));
    };
  },
});
