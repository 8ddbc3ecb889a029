import { defineCondition } from '../../rules/part';
import { subjectField, subjectOf } from '../../rules/targets';

export const flying = defineCondition({
  help: 'Whether someone flies.',
  sentence: 'if {who} flies',
  fields: { who: subjectField('other') },
  shorthand: 'who',
  reads: ['statuses', 'items'],
  compile:
    ({ who }) =>
    (world, scene) => {
      const subject = subjectOf(world, scene, who);
      return subject !== undefined && world.statsOf(subject).flies;
    },
});
