import { joined } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { isWorn } from '../../systems/copies';
import { addItems, giveUp } from '../../systems/inventory';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const steal = defineEffect({
  help: 'Self takes an item that is not being worn. A thief drops it on dying.',
  sentence: 'steal[ {item}] from {to}',
  fields: {
    item: { type: 'ref', to: 'items', help: 'Which; else one at random.' },
    ...targetFields('other'),
  },
  shorthand: 'item',
  footprint: (parameters) =>
    joined(
      aimedAt(parameters, {
        needs: [{ what: 'luck' }, { what: 'item', id: parameters.item }],
        removes: [{ what: 'item', id: parameters.item, range: [1, 1] }],
      }),
      { adds: [{ what: 'item', id: parameters.item, of: 'self' }] },
    ),
  compile: (parameters) => (world, context) => {
    const { self } = context;
    if (!world.isAlive(self)) return;
    for (const target of targetsOf(world, context, parameters).filter((one) => one !== self)) {
      const loose = target.inventory.filter(
        (copy) =>
          copy.ref === (parameters.item ?? copy.ref) &&
          (copy.stats ? !isWorn(target, copy) : !target.equipped.includes(copy.ref)),
      );
      const item = world.random.pick(loose);
      if (item === undefined) continue;
      addItems(self, [giveUp(world, target, item.stats ? item : item.ref)]);
      world.emit({
        type: 'stole',
        attacker: world.witness(self),
        target: world.witness(target),
        item: world.known(item),
      });
    }
  },
});
