import { strike } from '../../rules/combat';
import { defineBehavior } from '../../rules/part';

export const attack = defineBehavior({
  help: 'Strikes its foe, if that is next to it.',
  sentence: 'attack',
  fields: {},
  reads: ['position', 'luck'],
  loses: ['hp'],
  compile:
    () =>
    (world, { self, other }) => {
      if (!other) return 'noFoe';
      if (!world.terrain.isWithinReach(self, other)) return 'outOfReach';
      strike(world, self, other);
      return true;
    },
});
