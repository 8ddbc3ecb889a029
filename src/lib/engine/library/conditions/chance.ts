import { PLAY_CHANCE } from '../../../model/definitions/common';
import { computing, joined, needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { happens } from '../../systems/formulas';

export const chance = defineCondition({
  help: 'Holds only some of the time.',
  sentence: '{of} of the time',
  fields: { of: { ...PLAY_CHANCE, default: 0.5, label: 'Chance', help: 'How often it holds.' } },
  shorthand: 'of',
  footprint: ({ of }) => joined(needing('luck'), computing(of)),
  compile:
    ({ of }) =>
    (world, context) =>
      happens(world, context, of),
});
