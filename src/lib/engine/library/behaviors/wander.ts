import { adjacent, distance } from '../../../grid/directions';
import { exactProduct } from '../../../model/decimal';
import { PLAY_CHANCE, RANGE, SECONDS } from '../../../model/definitions/common';
import { computing, joined, needing } from '../../../model/footprint';
import { STEPS_PER_SECOND, UNITS } from '../../../physics/body';
import { defineBehavior } from '../../core/part';
import { bodyOf, figureFor } from '../../modes/side/boxes';
import { isPathBarred, middleOf, THOUGHT } from '../../modes/side/steering';
import { happens } from '../../systems/formulas';
import { walk, WALK } from '../../systems/movement';
import { freeDirections } from '../../systems/pathfinding';

const inSteps = (seconds: number): number => Math.round(exactProduct(seconds, STEPS_PER_SECOND));

export const wander = defineBehavior({
  help: 'Steps in a random direction. In a side view, it walks one way for a random time, then the other.',
  sentence: 'wander[ within {range}][, {chance} of the time]',
  fields: {
    chance: {
      ...PLAY_CHANCE,
      help: 'How often on the grid, if not always; else the next behavior is tried.',
    },
    range: { ...RANGE, help: 'How many cells it may stray from where it began.' },
    shortest: {
      ...SECONDS,
      default: 1,
      help: 'The least seconds that it walks one way, in a side view.',
    },
    longest: { ...SECONDS, default: 3, help: 'The most seconds that it walks one way.' },
  },
  shorthand: 'chance',
  footprint: ({ chance }) => joined(WALK, needing('luck'), computing(chance)),
  compile({ chance = 1, range }) {
    return (world, context) => {
      const { self } = context;
      if (!happens(world, context, chance)) return 'luck';
      const staysNear = (direction: number): boolean =>
        range === undefined ||
        distance(adjacent(self, direction), self.home) <=
          Math.max(range, distance(self, self.home) - 1);
      const direction = world.random.pick(freeDirections(world, self).filter(staysNear));
      return direction === undefined ? 'noPath' : walk(world, self, direction);
    };
  },
  steer({ range = Infinity, shortest, longest }) {
    const least = inSteps(shortest);
    const most = inSteps(Math.max(shortest, longest));
    return (world, self) => {
      const { x, facing } = bodyOf(world, self);
      const stride = figureFor(world, self).speed * THOUGHT;
      const isOpen = (direction: number): boolean =>
        direction * (x - middleOf(self.home)) + stride <= range * UNITS &&
        !isPathBarred(world, self, direction);
      const { heading = 0, steps = 0 } = self.pace ?? {};
      if (heading !== 0 && steps > THOUGHT && isOpen(heading))
        self.pace = { heading, steps: steps - THOUGHT };
      else {
        const back = -(heading || -facing);
        self.pace = {
          heading: [back, -back].find(isOpen) ?? 0,
          steps: world.random.between(least, most),
        };
      }
      return self.pace.heading;
    };
  },
});
