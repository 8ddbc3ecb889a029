import { joined, needing } from '../../../model/footprint';
import { defineEffect, isOfGround } from '../../core/part';
import { leadingOn } from '../../systems/arrival';

export const warp = defineEffect({
  help: 'Takes the hero to another level, as an exit would. With no level, it leads on as stairs would.',
  sentence: 'take the hero away[ to {to}][, arriving at {at}]',
  fields: {
    to: { type: 'ref', to: 'levels', label: 'Level', help: 'Which; else the next floor or level.' },
    at: {
      type: 'text',
      names: 'object',
      levelFrom: 'to',
      help: 'The name of the object to arrive at; else the start.',
    },
  },
  shorthand: 'to',
  // Which allies come along goes by where the hero stands.
  footprint: ({ to, at }) =>
    joined(needing('position'), {
      adds: to === undefined ? leadingOn(at) : [{ what: 'level', id: to, at }],
    }),
  compile:
    ({ to, at }, { owner }) =>
    (world, { self }) => {
      if (self.kind !== 'hero' && isOfGround(owner)) return;
      // A generated floor that was saved may name a level that has since been removed.
      if (to === undefined || world.game.level(to)) world.departure ??= { level: to, at };
    },
});
