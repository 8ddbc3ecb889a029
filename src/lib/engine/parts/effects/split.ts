import { spawnNear } from '../../grid/population';
import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const split = defineEffect({
  help: 'A monster becomes two, which share the hit points that it had left.',
  sentence: 'split {to} in two',
  fields: targetFields('self'),
  shorthand: 'to',
  gains: ['creatures'],
  compile: (parameters) => (world, scene) => {
    for (const target of targetsOf(world, scene, parameters)) {
      const half = world.hpOf(target) >> 1;
      const twin =
        target.kind === 'monsters' &&
        half > 0 &&
        spawnNear(world, target.ref, target, { faction: target.faction });
      if (!twin) continue;
      twin.wounds = Math.max(0, world.statsOf(twin).hp - half);
      target.wounds += world.hpOf(twin);
      world.emit({ type: 'split', target: world.witness(target) });
    }
  },
});
