import { distance } from '../../../grid/directions';
import { RANGE } from '../../../model/definitions/common';
import { defineBehavior } from '../../core/part';
import { away, headingToPrey } from '../../modes/side/steering';
import { WALK } from '../../systems/movement';
import { retreat } from '../../systems/pathfinding';

export const keepAway = defineBehavior({
  help: 'Backs off from a foe that is nearer than this.',
  sentence: 'keep {range} away',
  fields: { range: { ...RANGE, default: 3, help: 'The distance that it wants.' } },
  shorthand: 'range',
  footprint: () => WALK,
  compile:
    ({ range }) =>
    (world, { self, other }) => {
      if (!other) return 'noFoe';
      return distance(self, other) < range ? retreat(world, self, other) : 'noNeed';
    },
  steer:
    ({ range }) =>
    (world, self) =>
      away(headingToPrey(world, self, range - 1)),
});
