import { defineCondition } from '../../rules/part';
import { afflictionOf } from '../../rules/statuses';
import { subjectField, subjectOf } from '../../rules/targets';

export const is = defineCondition({
  help: 'Whether someone has a status.',
  sentence: 'if {who} is {status}',
  fields: {
    status: { type: 'ref', to: 'statuses', required: true, help: 'Which status.' },
    who: subjectField('self'),
  },
  shorthand: 'status',
  reads: ['statuses'],
  compile:
    ({ status, who }) =>
    (world, scene) => {
      const subject = subjectOf(world, scene, who);
      return subject !== undefined && afflictionOf(subject, status) !== undefined;
    },
});
