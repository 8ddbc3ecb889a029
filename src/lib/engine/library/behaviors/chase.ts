import { approach } from '../../systems/pathfinding';
import { defineBehavior } from '../../core/part';
import { headingToPrey } from '../../modes/side/steering';

export const chase = defineBehavior({
  help: 'Takes a shortest path to its foe, stepping aside where others are in the way.',
  sentence: 'chase',
  fields: {},
  reads: ['position'],
  gains: ['position'],
  compile:
    () =>
    (world, { self, other }) =>
      other ? approach(world, self, other, 1) : 'noFoe',
  steer: () => (world, self) => headingToPrey(world, self),
});
