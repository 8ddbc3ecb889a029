import { COUNT } from '../../../model/definitions/common';
import { defineEffect } from '../../core/part';
import { countOf, giveUp, itemsOf } from '../../systems/inventory';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const take = defineEffect({
  help: 'Takes an item away for good.',
  sentence: 'take {count} {item} from {to}',
  fields: {
    item: { type: 'ref', to: 'items', required: true, help: 'Which item.' },
    count: { ...COUNT, min: 1, default: 1, help: 'How many at most.' },
    quietly: { type: 'switch', default: false, help: 'Keeps it out of the log.' },
    ...targetFields('hero'),
  },
  shorthand: 'item',
  footprint: (parameters) =>
    aimedAt(parameters, {
      removes: [{ what: 'item', id: parameters.item, range: [1, parameters.count] }],
    }),
  compile: (parameters) => (world, context) => {
    const { item, count, quietly } = parameters;
    for (const target of targetsOf(world, context, parameters)) {
      const taken = Math.min(count, countOf(itemsOf(target), item));
      for (let i = 0; i < taken; i++) giveUp(world, target, item);
      if (taken > 0 && target.kind === 'hero' && !quietly)
        world.emit({ type: 'lost', item: world.known(item) });
    }
  },
});
