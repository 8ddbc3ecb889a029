import { parseDice } from '../../../model/dice-parser';
import { baseStatOf, rollFor, setStat } from '../../rules/amounts';
import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const change = defineEffect({
  help: "Adds to one of the game's own stats, within its bounds.",
  sentence: 'change the {stat} of {to} by {by}',
  fields: {
    stat: { type: 'ref', to: 'stats', required: true, help: 'Which stat.' },
    by: { type: 'dice', signed: true, default: 1, help: 'How much; below 0 to take away.' },
    ...targetFields('self'),
  },
  shorthand: 'stat',
  gains: ['stats'],
  loses: ['stats'],
  compile(parameters) {
    const { stat } = parameters;
    const dice = parseDice(parameters.by);
    return (world, scene) => {
      for (const target of targetsOf(world, scene, parameters)) {
        setStat(
          world,
          target,
          stat,
          baseStatOf(world, target, stat) + rollFor(world, scene.self, dice),
        );
      }
    };
  },
});
