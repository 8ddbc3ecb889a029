import { needingWithin } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { tallyOf } from '../../state/tally';

export const flagIsSet = defineCondition({
  help: 'Whether a story flag is set.',
  sentence: 'if {name} is set',
  fields: {
    name: { type: 'ref', to: 'flags', required: true, label: 'Flag', help: 'Which flag.' },
  },
  shorthand: 'name',
  footprint: ({ name }) => needingWithin({ what: 'flag', id: name }, {}),
  compile:
    ({ name }) =>
    (world) =>
      tallyOf(world.state.story, name) !== 0,
});
