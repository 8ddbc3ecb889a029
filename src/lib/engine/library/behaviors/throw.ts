import { isAt } from '../../../grid/directions';
import { RANGE } from '../../../model/definitions/common';
import { defineBehavior } from '../../core/part';
import { hurl, landingOf } from '../../systems/aiming';
import { rolled } from '../../systems/rolling';

export const throwItem = defineBehavior({
  help: "Throws an item at its foe, from an endless supply. The item's rules for landing do the rest.",
  sentence: 'throw {item} up to {range} cells',
  fields: {
    item: { type: 'ref', to: 'items', required: true, help: 'What it throws.' },
    range: { ...RANGE, default: 6, help: 'How far it throws.' },
  },
  shorthand: 'item',
  footprint: ({ item }) => ({
    needs: [{ what: 'position' }, { what: 'item', id: item, of: 'supply' }],
  }),
  compile:
    ({ item, range }) =>
    (world, { self, other }) => {
      if (!other) return 'noFoe';
      if (!world.sees(self, other, range)) return 'outOfReach';
      const aim = landingOf(world, self, other);
      if (!isAt(aim, other)) return 'outOfReach';
      hurl(world, rolled(world, { ref: item }), { self, other, aim });
      return true;
    },
});
