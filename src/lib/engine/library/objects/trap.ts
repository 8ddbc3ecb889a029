import { trapFields } from '../../../model/definitions/rules';
import { defineObject, when } from '../../core/object';
import { isSwitched, objectOwner, setSwitched } from '../../systems/switches';

const fields = { ...trapFields, when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    trap: typeof fields;
  }
}

export const trap = defineObject('trap', {
  help: 'Goes off under whoever walks on it.',
  fields,
  isOptional: true,
  glyph: '^',
  color: '#ff8a85',
  tile: (_, { isSwitched }) => (isSwitched ? 'sprungTrap' : 'trap'),
  keepsArt: true,
  footprint: () => ({ adds: [{ what: 'object' }] }),
  isHidden: ({ hidden }, isSprung) => hidden && !isSprung,
  isSafe: ({ once }, isSprung, flies) => flies || (once && isSprung),
  isInert: (world, trap) =>
    world.statsOf(world.state.hero).flies || (trap.once && isSwitched(world.floor, trap)),
  bearsBlocks: () => true,
  cross(world, trap, trigger, context) {
    const { self } = context;
    if (trigger !== 'enter' || world.statsOf(self).flies || self.kind === 'npcs') return;
    if (trap.once && isSwitched(world.floor, trap)) return;
    setSwitched(world, trap, true);
    world.emit({ type: 'trapped', target: world.witness(self) });
    world.rules.add([world.game.ruleOf(trap, objectOwner(world, trap))], context);
  },
});
