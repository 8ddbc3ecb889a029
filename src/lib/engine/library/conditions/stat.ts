import { statOf } from '../../systems/amounts';
import { boundFields, BOUNDS_SENTENCE, isWithin } from '../../systems/bounds';
import { needingWithin } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { subjectFields, subjectOf } from '../../systems/targets';

export const stat = defineCondition({
  help: "Compares one of the game's own stats.",
  sentence: `if the {name} of {who} is${BOUNDS_SENTENCE}`,
  fields: {
    name: { type: 'ref', to: 'stats', required: true, label: 'Stat', help: 'Which stat.' },
    ...boundFields,
    ...subjectFields,
  },
  shorthand: 'name',
  footprint: (parameters) =>
    needingWithin(
      { what: 'stat', id: parameters.name, of: parameters.of ?? parameters.who },
      parameters,
    ),
  compile: (parameters) => (world, context) => {
    const subject = subjectOf(world, context, parameters.of ?? parameters.who);
    return subject !== undefined && isWithin(statOf(world, subject, parameters.name), parameters);
  },
});
