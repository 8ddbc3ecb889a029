import { toMillionths } from '../../../model/decimal';
import { CHANCE } from '../../../model/definitions/common';
import { walk } from '../../grid/movement';
import { defineBehavior } from '../../rules/part';

export const wander = defineBehavior({
  help: 'Steps in a random direction.',
  sentence: 'wander[, {chance} of the time]',
  fields: {
    chance: { ...CHANCE, help: 'How often, if not always; else the next behavior is tried.' },
  },
  shorthand: 'chance',
  reads: ['luck'],
  gains: ['position'],
  compile({ chance = 1 }) {
    const millionths = toMillionths(chance);
    return (world, { self }) => {
      if (!world.random.happens(millionths)) return 'luck';
      const way = world.random.pick(world.freeWays(self));
      return way === undefined ? 'noWay' : walk(world, self, way);
    };
  },
});
