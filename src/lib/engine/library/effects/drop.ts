import { itemFacts } from '../../../model/footprint';
import { defineEffect } from '../../core/part';

export const drop = defineEffect({
  help: 'Leaves a new item on the cell of self, or on the one that was aimed at.',
  sentence: 'drop {item}',
  fields: { item: { type: 'ref', to: 'items', required: true, help: 'Which item.' } },
  shorthand: 'item',
  footprint: ({ item }) => ({ adds: itemFacts([item], 'floor') }),
  compile:
    ({ item }) =>
    (world, { self, aim }) => {
      world.putDown({ ref: item }, aim ?? self);
      if (!aim)
        world.emit({ type: 'looted', target: world.witness(self), item: world.known(item) });
    },
});
