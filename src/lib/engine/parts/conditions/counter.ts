import { boundFields, BOUNDS_SENTENCE, isWithin } from '../../rules/bounds';
import { defineCondition } from '../../rules/part';
import { tallyOf } from '../../tally';

export const counter = defineCondition({
  help: 'Compares a story counter.',
  sentence: `if {name} is${BOUNDS_SENTENCE}`,
  fields: {
    name: { type: 'ref', to: 'flags', required: true, label: 'Counter', help: 'Which counter.' },
    ...boundFields,
  },
  shorthand: 'name',
  reads: ['story'],
  compile: (parameters) => (world) =>
    isWithin(tallyOf(world.state.story, parameters.name), parameters),
});
