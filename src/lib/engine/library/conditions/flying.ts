import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { subjectField, subjectOf } from '../../systems/targets';

export const flying = defineCondition({
  help: 'Whether someone flies.',
  sentence: 'if {who} flies',
  fields: { who: subjectField('other') },
  shorthand: 'who',
  footprint: () => needing('flight'),
  compile:
    ({ who }) =>
    (world, context) => {
      const subject = subjectOf(world, context, who);
      return subject !== undefined && world.statsOf(subject).flies;
    },
});
