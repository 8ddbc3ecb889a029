import { COUNT } from '../../../model/definitions/common';
import { defineObject, when } from '../../core/object';

const fields = {
  ref: { type: 'ref', required: true, to: 'items', label: 'Item', help: 'Which item.' },
  count: { ...COUNT, min: 1, max: 1000, default: 1, help: 'How many.' },
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    item: typeof fields;
  }
}

export const item = defineObject('item', {
  noun: 'item object',
  help: 'An item lying on the floor.',
  fields,
  role: 'spawn',
  givesOnce: true,
  footprint: ({ ref, count }) => ({
    adds: [{ what: 'item', id: ref, of: 'floor', range: [count, count] }],
  }),
});
