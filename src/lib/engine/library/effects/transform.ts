import { defineEffect } from '../../core/part';
import { blameOf } from '../../systems/blame';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const transform = defineEffect({
  help: 'Turns a monster or a character into another monster, at full health.',
  sentence: 'turn {to} into {into}',
  fields: {
    into: { type: 'ref', to: 'monsters', required: true, help: 'What it becomes.' },
    ...targetFields('self'),
  },
  shorthand: 'into',
  footprint: (parameters) =>
    aimedAt(parameters, {
      adds: [{ what: 'creature', id: parameters.into }, { what: 'hp' }],
      removes: [{ what: 'creature' }],
    }),
  compile: (parameters) => (world, context) => {
    for (const target of targetsOf(world, context, parameters).filter(
      ({ kind }) => kind !== 'hero',
    )) {
      const before = world.witness(target);
      blameOf(world.state)?.made(world, target);
      if (target.ref !== parameters.into) delete target.override;
      delete target.sparedWounds;
      Object.assign(target, { kind: 'monsters', ref: parameters.into, wounds: 0, awake: true });
      world.refresh(target);
      world.emit({ type: 'transformed', target: before, into: world.witness(target) });
      world.rules.add(world.statsOf(target).rules.start, { self: target });
    }
  },
});
