import { strike } from '../../rules/combat';
import { defineBehavior } from '../../rules/part';

export const attack = defineBehavior({
  help: 'Strikes the hero, if the hero is next to it.',
  sentence: 'attack',
  fields: {},
  reads: ['position', 'luck'],
  loses: ['hp'],
  compile: () => (world, self) => {
    const { hero } = world.state;
    if (!world.terrain.isWithinReach(self, hero)) return false;
    strike(world, self, hero);
    return true;
  },
});
