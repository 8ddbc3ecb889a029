import { distance } from '../../../grid/directions';
import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { boundFields, BOUNDS_SENTENCE, isWithin } from '../../systems/bounds';

export const distanceTo = defineCondition({
  help: 'How many cells away the other party or the foe is; with neither, the hero.',
  sentence: `if the distance is${BOUNDS_SENTENCE}`,
  fields: boundFields,
  shorthand: 'max',
  footprint: () => needing('position'),
  compile:
    (bounds) =>
    (world, { self, other = world.state.hero }) =>
      isWithin(distance(self, other), bounds),
});
