import { defineBehavior } from '../../core/part';
import { headingToPrey } from '../../modes/side/steering';
import { WALK } from '../../systems/movement';
import { approach } from '../../systems/pathfinding';

export const chase = defineBehavior({
  help: 'Takes a shortest path to its foe, stepping aside where others are in the way.',
  sentence: 'chase',
  fields: {},
  footprint: () => WALK,
  compile:
    () =>
    (world, { self, other }) =>
      other ? approach(world, self, other, 1) : 'noFoe',
  steer: () => (world, self) => headingToPrey(world, self),
});
