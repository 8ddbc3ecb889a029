import { boundFields, BOUNDS_SENTENCE, isWithin } from '../../systems/bounds';
import { needingWithin } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { tallyOf } from '../../state/tally';

export const counter = defineCondition({
  help: 'Compares a story counter.',
  sentence: `if {name} is${BOUNDS_SENTENCE}`,
  fields: {
    name: { type: 'ref', to: 'flags', required: true, label: 'Counter', help: 'Which counter.' },
    ...boundFields,
  },
  shorthand: 'name',
  footprint: (parameters) => needingWithin({ what: 'flag', id: parameters.name }, parameters),
  compile: (parameters) => (world) =>
    isWithin(tallyOf(world.state.story, parameters.name), parameters),
});
