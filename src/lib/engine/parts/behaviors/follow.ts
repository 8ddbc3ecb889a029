import { RANGE } from '../../../model/definitions/common';
import { approach } from '../../grid/steering';
import { defineBehavior } from '../../rules/part';
import { UNITS } from '../../side/body';
import { bodyOf } from '../../side/boxes';
import { headingTo } from '../../side/steering';

export const follow = defineBehavior({
  help: 'Stays near the hero, as an ally does between fights.',
  sentence: 'follow the hero to within {range}',
  fields: { range: { ...RANGE, default: 2, help: 'How near is near enough.' } },
  shorthand: 'range',
  reads: ['position'],
  gains: ['position'],
  compile:
    ({ range }) =>
    (world, { self }) =>
      approach(world, self, world.state.hero, range),
  steer:
    ({ range }) =>
    (world, self) =>
      headingTo(world, self, bodyOf(world, world.state.hero).x, (range * UNITS) / 2),
});
