import { defineEffect } from '../../core/part';

export const sound = defineEffect({
  help: 'Plays a sound.',
  sentence: 'play the sound {ref}',
  fields: {
    ref: { type: 'ref', to: 'sounds', required: true, label: 'Sound', help: 'Which sound.' },
  },
  shorthand: 'ref',
  footprint: () => ({}),
  compile:
    ({ ref }) =>
    (world, { self }) => {
      if (world.witness(self).seen) world.emit({ type: 'sounded', sound: ref });
    },
});
