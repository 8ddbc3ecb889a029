import { giveUp, itemsOf } from '../../systems/inventory';
import { defineEffect } from '../../core/part';
import { targetFields, targetsOf } from '../../systems/targets';

export const steal = defineEffect({
  help: 'Self takes an item that is not being worn. A thief drops it on dying.',
  sentence: 'steal[ {item}] from {to}',
  fields: {
    item: { type: 'ref', to: 'items', help: 'Which; else one at random.' },
    ...targetFields('other'),
  },
  shorthand: 'item',
  reads: ['luck'],
  gains: ['items'],
  loses: ['items'],
  compile: (parameters) => (world, context) => {
    const { self } = context;
    if (!world.isAlive(self)) return;
    for (const target of targetsOf(world, context, parameters).filter((one) => one !== self)) {
      const worn = target.kind === 'hero' ? world.state.belongings.equipped : [];
      const loose = itemsOf(world, target).filter(
        (item) => !worn.includes(item) && item === (parameters.item ?? item),
      );
      const item = world.random.pick(loose);
      if (item === undefined) continue;
      giveUp(world, target, item);
      itemsOf(world, self).push(item);
      world.emit({
        type: 'stole',
        attacker: world.witness(self),
        target: world.witness(target),
        item: world.known(item),
      });
    }
  },
});
