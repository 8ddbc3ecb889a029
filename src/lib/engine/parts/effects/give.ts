import { COUNT } from '../../../model/definitions/common';
import { gain } from '../../rules/belongings';
import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const give = defineEffect({
  help: 'Gives a new item.',
  sentence: 'give {to} {count} {item}',
  fields: {
    item: { type: 'ref', to: 'items', required: true, help: 'Which item.' },
    count: { ...COUNT, min: 1, max: 1000, default: 1, help: 'How many.' },
    ...targetFields('hero'),
  },
  shorthand: 'item',
  gains: ['items'],
  compile: (parameters) => (world, scene) => {
    const items = Array<string>(parameters.count).fill(parameters.item);
    for (const target of targetsOf(world, scene, parameters))
      gain(world, target, items, 'received');
  },
});
