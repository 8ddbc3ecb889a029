import { statOf } from '../../rules/amounts';
import { boundFields, BOUNDS_SENTENCE, isWithin } from '../../rules/bounds';
import { defineCondition } from '../../rules/part';
import { subjectField, subjectOf } from '../../rules/targets';

export const stat = defineCondition({
  help: "Compares one of the game's own stats.",
  sentence: `if the {name} of {of} is${BOUNDS_SENTENCE}`,
  fields: {
    name: { type: 'ref', to: 'stats', required: true, label: 'Stat', help: 'Which stat.' },
    ...boundFields,
    of: subjectField('self'),
  },
  shorthand: 'name',
  reads: ['stats'],
  compile: (parameters) => (world, scene) => {
    const subject = subjectOf(world, scene, parameters.of);
    return subject !== undefined && isWithin(statOf(world, subject, parameters.name), parameters);
  },
});
