import { dismiss } from '../../grid/population';
import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const vanish = defineEffect({
  help: 'Takes a monster or a character off the floor, with no death and no drops but what it carried.',
  sentence: 'make {to} vanish',
  fields: targetFields('self'),
  shorthand: 'to',
  loses: ['creatures'],
  compile: (parameters) => (world, scene) => {
    for (const target of targetsOf(world, scene, parameters).filter(
      ({ kind }) => kind !== 'hero',
    )) {
      world.emit({ type: 'vanished', target: world.witness(target) });
      for (const item of target.carried) world.putDown(item, target);
      dismiss(world, target);
    }
  },
});
