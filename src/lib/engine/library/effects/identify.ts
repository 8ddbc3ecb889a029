import { defineEffect } from '../../core/part';
import { copiesOf } from '../../systems/copies';
import { identify as identifyItem } from '../../systems/inventory';

export const identify = defineEffect({
  help: 'Shows the hero what a disguised item is, and the stats of its copies.',
  sentence: 'identify[ {item}]',
  fields: { item: { type: 'ref', to: 'items', help: 'Which; else all that the hero carries.' } },
  shorthand: 'item',
  footprint: ({ item }) => ({
    needs: item === undefined ? [{ what: 'item' }] : [],
    adds: [{ what: 'knowledge', id: item }],
  }),
  compile:
    ({ item }) =>
    (world) => {
      const { hero } = world.state;
      const copies = item === undefined ? hero.inventory : [...copiesOf(hero, item), { ref: item }];
      for (const copy of copies) identifyItem(world, copy);
    },
});
