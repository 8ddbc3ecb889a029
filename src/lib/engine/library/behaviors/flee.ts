import { defineBehavior } from '../../core/part';
import { away, headingToPrey } from '../../modes/side/steering';
import { WALK } from '../../systems/movement';
import { retreat } from '../../systems/pathfinding';

export const flee = defineBehavior({
  help: 'Steps away from its foe, unless it is cornered.',
  sentence: 'flee',
  fields: {},
  footprint: () => WALK,
  compile:
    () =>
    (world, { self, other }) =>
      other ? retreat(world, self, other) : 'noFoe',
  steer: () => (world, self) => away(headingToPrey(world, self)),
});
