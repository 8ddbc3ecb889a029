import { RANGE } from '../../../model/definitions/common';
import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';

export const sees = defineCondition({
  help: 'Whether there is a line of sight to the other party or the foe; with neither, the hero.',
  sentence: 'if in sight within {range}',
  fields: { range: { ...RANGE, default: 8, help: 'How far it looks.' } },
  shorthand: 'range',
  footprint: () => needing('position', 'ground', 'door'),
  compile:
    ({ range }) =>
    (world, { self, other = world.state.hero }) =>
      world.sees(self, other, range),
});
