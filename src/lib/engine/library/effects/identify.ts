import { defineEffect } from '../../core/part';
import { identify as identifyItem, itemsOf } from '../../systems/inventory';

export const identify = defineEffect({
  help: 'Shows the hero what a disguised item is.',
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
      for (const ref of item === undefined ? itemsOf(world.state.hero) : [item])
        identifyItem(world, ref);
    },
});
