import { parseDice } from '../../../model/dice-parser';
import { defineEffect } from '../../rules/part';
import { afflict } from '../../rules/statuses';
import { targetFields, targetsOf } from '../../rules/targets';

export const status = defineEffect({
  help: 'Gives a status.',
  sentence: 'make {to} {ref}[ for {duration} turns]',
  fields: {
    ref: { type: 'ref', to: 'statuses', required: true, label: 'Status', help: 'Which status.' },
    duration: { type: 'dice', help: "Turns that it lasts; else the status's own." },
    ...targetFields('target'),
  },
  shorthand: 'ref',
  gains: ['statuses'],
  compile(parameters) {
    const duration = parameters.duration === undefined ? undefined : parseDice(parameters.duration);
    return (world, scene) => {
      for (const target of targetsOf(world, scene, parameters))
        afflict(world, scene.self, target, parameters.ref, duration);
    };
  },
});
