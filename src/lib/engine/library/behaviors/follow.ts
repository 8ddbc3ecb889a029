import { RANGE } from '../../../model/definitions/common';
import { defineBehavior } from '../../core/part';
import { UNITS } from '../../../physics/body';
import { bodyOf } from '../../modes/side/boxes';
import { headingTo } from '../../modes/side/steering';
import { WALK } from '../../systems/movement';
import { approach } from '../../systems/pathfinding';

export const follow = defineBehavior({
  help: 'Stays near the hero, as an ally does between fights.',
  sentence: 'follow the hero to within {range}',
  fields: { range: { ...RANGE, default: 2, help: 'How near is near enough.' } },
  shorthand: 'range',
  footprint: () => WALK,
  compile:
    ({ range }) =>
    (world, { self }) =>
      approach(world, self, world.state.hero, range),
  steer:
    ({ range }) =>
    (world, self) =>
      headingTo(world, self, bodyOf(world, world.state.hero).x, (range * UNITS) / 2),
});
