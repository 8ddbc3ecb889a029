import { clamp } from '../../../model/decimal';
import { rolling } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { LIMITS } from '../../../model/limits';
import { defineEffect } from '../../core/part';
import { tallyOf } from '../../state/tally';
import { amountOf } from '../../systems/formulas';
import { setFlag } from '../../systems/switches';

export const count = defineEffect({
  help: 'Adds to a story counter.',
  sentence: 'add {by} to {name}',
  fields: {
    name: {
      type: 'ref',
      to: 'flags',
      sets: true,
      required: true,
      label: 'Counter',
      help: 'Any name of your own.',
    },
    by: { type: 'dice', signed: true, default: 1, help: 'How much; below 0 to take away.' },
  },
  shorthand: 'name',
  footprint: ({ name, by }) => rolling({ what: 'flag', id: name }, by),
  compile({ name, by }) {
    const formula = parseFormula(by);
    return (world, context) => {
      const sum = tallyOf(world.state.story, name) + amountOf(world, context, formula);
      setFlag(world, name, clamp(sum, -LIMITS.amount, LIMITS.amount));
    };
  },
});
