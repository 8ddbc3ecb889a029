import { needing } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { ledBy } from '../../systems/followers';
import { spawnNear } from '../../systems/population';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const split = defineEffect({
  help: 'A monster becomes two, which share the hit points that it had left.',
  sentence: 'split {to} in two',
  fields: targetFields('self'),
  shorthand: 'to',
  footprint: (parameters) =>
    aimedAt(parameters, {
      ...needing('hp', 'position'),
      adds: [{ what: 'creature' }],
      removes: [{ what: 'hp' }],
    }),
  compile: (parameters) => (world, context) => {
    for (const target of targetsOf(world, context, parameters)) {
      const half = world.hpOf(target) >> 1;
      const twin =
        target.kind === 'monsters' &&
        half > 0 &&
        spawnNear(world, target.ref, target, {
          faction: target.faction,
          ...ledBy(world, target.leader),
        });
      if (!twin) continue;
      twin.wounds = Math.max(0, world.statsOf(twin).hp - half);
      target.wounds += world.hpOf(twin);
      world.emit({ type: 'split', target: world.witness(target) });
    }
  },
});
