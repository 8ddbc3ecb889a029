import { computing, joined, needing } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect } from '../../core/part';
import { giveStatus } from '../../systems/statuses';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const status = defineEffect({
  help: 'Gives a status.',
  sentence: 'make {to} {ref}[ for {duration} turns]',
  fields: {
    ref: { type: 'ref', to: 'statuses', required: true, label: 'Status', help: 'Which status.' },
    duration: { type: 'dice', help: "Turns that it lasts; else the status's own." },
    ...targetFields('target'),
  },
  shorthand: 'ref',
  footprint: (parameters) =>
    aimedAt(parameters, {
      ...joined(needing('luck', 'timer'), computing(parameters.duration)),
      adds: [{ what: 'status', id: parameters.ref }],
    }),
  compile(parameters) {
    const duration =
      parameters.duration === undefined ? undefined : parseFormula(parameters.duration);
    return (world, context) => {
      for (const target of targetsOf(world, context, parameters))
        giveStatus(world, context, target, parameters.ref, duration);
    };
  },
});
