import { toMillionths } from '../../../model/decimal';
import { CHANCE } from '../../../model/definitions/common';
import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';

export const chance = defineCondition({
  help: 'Holds only some of the time.',
  sentence: '{of} of the time',
  fields: { of: { ...CHANCE, default: 0.5, label: 'Chance', help: 'How often it holds.' } },
  shorthand: 'of',
  footprint: () => needing('luck'),
  compile({ of }) {
    const millionths = toMillionths(of);
    return (world, { random = world.random }) => random.happens(millionths);
  },
});
