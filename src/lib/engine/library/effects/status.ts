import { parseDice } from '../../../model/dice-parser';
import { needing } from '../../../model/footprint';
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
      ...needing('luck', 'timer'),
      adds: [{ what: 'status', id: parameters.ref }],
    }),
  compile(parameters) {
    const duration = parameters.duration === undefined ? undefined : parseDice(parameters.duration);
    return (world, context) => {
      for (const target of targetsOf(world, context, parameters))
        giveStatus(world, context.self, target, parameters.ref, duration);
    };
  },
});
