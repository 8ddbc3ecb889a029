import { retreat } from '../../systems/pathfinding';
import { defineBehavior } from '../../core/part';
import { away, headingToPrey } from '../../modes/side/steering';

export const flee = defineBehavior({
  help: 'Steps away from its foe, unless it is cornered.',
  sentence: 'flee',
  fields: {},
  reads: ['position'],
  gains: ['position'],
  compile:
    () =>
    (world, { self, other }) =>
      other ? retreat(world, self, other) : 'noFoe',
  steer: () => (world, self) => away(headingToPrey(world, self)),
});
