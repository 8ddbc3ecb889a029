import { DX, DY } from '../../../grid/directions';
import { toMillionths } from '../../../model/decimal';
import { CHANCE } from '../../../model/definitions/common';
import { defineBehavior } from '../../rules/part';

export const wander = defineBehavior({
  help: 'Steps in a random direction.',
  sentence: 'wander, {chance} of the time',
  fields: {
    chance: { ...CHANCE, default: 1, help: 'How often; else the next behavior is tried.' },
  },
  shorthand: 'chance',
  reads: ['luck'],
  gains: ['position'],
  compile({ chance }) {
    const millionths = toMillionths(chance);
    return (world, self) => {
      if (!world.random.happens(millionths)) return false;
      const way = world.random.pick(world.freeWays(self));
      if (way === undefined) return false;
      world.move(self, self.x + DX[way]!, self.y + DY[way]!);
      return true;
    };
  },
});
