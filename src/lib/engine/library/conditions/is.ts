import { needingWithin } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { statusOf } from '../../systems/statuses';
import { subjectField, subjectOf } from '../../systems/targets';

export const is = defineCondition({
  help: 'Whether someone has a status.',
  sentence: 'if {who} is {status}',
  fields: {
    status: { type: 'ref', to: 'statuses', required: true, help: 'Which status.' },
    who: subjectField('self'),
  },
  shorthand: 'status',
  footprint: ({ status, who }) => needingWithin({ what: 'status', id: status, of: who }, {}),
  compile:
    ({ status, who }) =>
    (world, context) => {
      const subject = subjectOf(world, context, who);
      return subject !== undefined && statusOf(subject, status) !== undefined;
    },
});
