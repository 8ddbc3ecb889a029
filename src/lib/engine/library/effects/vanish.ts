import { joined } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { dismiss } from '../../systems/population';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const vanish = defineEffect({
  help: 'Takes a monster or a character off the floor, with no death and no drops but what it carried.',
  sentence: 'make {to} vanish',
  fields: targetFields('self'),
  shorthand: 'to',
  footprint: (parameters) =>
    joined(aimedAt(parameters, { removes: [{ what: 'creature' }] }), {
      adds: [{ what: 'item', of: 'floor' }],
    }),
  compile: (parameters) => (world, context) => {
    for (const target of targetsOf(world, context, parameters).filter(
      ({ kind }) => kind !== 'hero',
    )) {
      world.emit({ type: 'vanished', target: world.witness(target) });
      for (const item of target.inventory) world.putDown(item, target);
      dismiss(world, target);
    }
  },
});
