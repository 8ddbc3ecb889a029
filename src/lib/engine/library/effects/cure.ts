import { defineEffect } from '../../core/part';
import { cure as cureStatus } from '../../systems/statuses';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const cure = defineEffect({
  help: 'Ends a status.',
  sentence: 'cure {to}[ of being {ref}]',
  fields: {
    ref: { type: 'ref', to: 'statuses', label: 'Status', help: 'Which; else all.' },
    ...targetFields('self'),
  },
  shorthand: 'ref',
  footprint: (parameters) =>
    aimedAt(parameters, {
      removes: [{ what: 'status', id: parameters.ref }],
      adds: [{ what: 'timer' }],
    }),
  compile: (parameters) => (world, context) => {
    for (const target of targetsOf(world, context, parameters)) {
      for (const status of target.statuses) {
        if (status.ref === (parameters.ref ?? status.ref)) cureStatus(world, target, status);
      }
    }
  },
});
