import { changing, computing, joined } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { setStat } from '../../systems/amounts';
import { amountOf } from '../../systems/formulas';
import { setFlag } from '../../systems/switches';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const set = defineEffect({
  help: "Gives a story counter, or one of the game's own stats, a new value.",
  sentence: 'set[ the counter {counter}][ the {stat} of {to}] to {value}',
  fields: {
    counter: {
      type: 'ref',
      to: 'flags',
      sets: true,
      help: 'Any name of your own, in place of a stat.',
    },
    stat: { type: 'ref', to: 'stats', help: 'Which stat. It stays within its bounds.' },
    value: { type: 'dice', signed: true, required: true, help: 'What it becomes.' },
    ...targetFields('self'),
  },
  alternatives: [['counter'], ['stat']],
  footprint(parameters) {
    const { counter, stat, value } = parameters;
    const flag = { what: 'flag', id: counter } as const;
    return joined(
      computing(value),
      counter === undefined ? {} : value === 0 ? { removes: [flag] } : changing(flag),
      stat === undefined ? {} : aimedAt(parameters, changing({ what: 'stat', id: stat })),
    );
  },
  compile(parameters) {
    const { counter, stat } = parameters;
    const formula = parseFormula(parameters.value);
    return (world, context) => {
      if (counter !== undefined) setFlag(world, counter, amountOf(world, context, formula));
      if (stat === undefined) return;
      for (const target of targetsOf(world, context, parameters))
        setStat(world, target, stat, amountOf(world, context, formula));
    };
  },
});
