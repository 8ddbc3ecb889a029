import { COUNT } from '../../../model/definitions/common';
import { countOf, itemsOf } from '../../systems/inventory';
import { needingWithin } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { subjectField, subjectOf } from '../../systems/targets';

export const carries = defineCondition({
  help: 'Whether someone carries an item.',
  sentence: 'if {who} carries[ {count}][ {item}]',
  fields: {
    item: { type: 'ref', to: 'items', help: 'Which; else anything at all.' },
    count: { ...COUNT, min: 1, help: 'How many at least, if more than one.' },
    who: subjectField('hero'),
  },
  shorthand: 'item',
  footprint: ({ item, count, who }) =>
    needingWithin({ what: 'item', id: item, of: who }, { min: count }),
  compile:
    ({ item, count = 1, who }) =>
    (world, context) => {
      const subject = subjectOf(world, context, who);
      const items = subject ? itemsOf(subject) : [];
      return (item === undefined ? items.length : countOf(items, item)) >= count;
    },
});
