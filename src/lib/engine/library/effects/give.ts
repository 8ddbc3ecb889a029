import { COUNT } from '../../../model/definitions/common';
import { defineEffect } from '../../core/part';
import { gain, newItems } from '../../systems/inventory';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const give = defineEffect({
  help: 'Gives a new item.',
  sentence: 'give {to} {count} {item}',
  fields: {
    item: { type: 'ref', to: 'items', required: true, help: 'Which item.' },
    count: { ...COUNT, min: 1, max: 1000, default: 1, help: 'How many.' },
    ...targetFields('hero'),
  },
  shorthand: 'item',
  footprint: (parameters) =>
    aimedAt(parameters, {
      adds: [{ what: 'item', id: parameters.item, range: [parameters.count, parameters.count] }],
    }),
  compile: (parameters) => (world, context) => {
    const items = Array<string>(parameters.count).fill(parameters.item);
    for (const target of targetsOf(world, context, parameters))
      gain(world, target, newItems(items), 'received');
  },
});
