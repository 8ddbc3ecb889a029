import { distance } from '../../../grid/directions';
import { RANGE } from '../../../model/definitions/common';
import { defineBehavior } from '../../core/part';
import { headingTo, headingToPrey, middleOf } from '../../modes/side/steering';
import { WALK } from '../../systems/movement';
import { approach } from '../../systems/pathfinding';

export const guard = defineBehavior({
  help: 'Chases a foe that comes near its post, and goes back there otherwise.',
  sentence: 'guard its post within {range}',
  fields: { range: { ...RANGE, default: 4, help: 'How near its post a foe must come.' } },
  shorthand: 'range',
  footprint: () => WALK,
  compile:
    ({ range }) =>
    (world, { self, other }) =>
      other && distance(other, self.home) <= range
        ? approach(world, self, other, 1)
        : approach(world, self, self.home, 0),
  steer:
    ({ range }) =>
    (world, self) =>
      (Math.abs(world.state.hero.x - self.home.x) <= range
        ? headingToPrey(world, self, 2 * range)
        : undefined) ?? headingTo(world, self, middleOf(self.home)),
});
