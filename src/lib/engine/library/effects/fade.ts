import { SECONDS } from '../../../model/definitions/common';
import { defineEffect } from '../../core/part';

export const fade = defineEffect({
  help: "In a scene, fades the screen out or in. It is light again at the scene's end.",
  sentence: 'fade {way}',
  fields: {
    way: { type: 'choice', options: ['out', 'in'], default: 'out', help: 'To black, or back.' },
    seconds: { ...SECONDS, default: 0.6, help: 'How long it takes.' },
  },
  shorthand: 'way',
  footprint: () => ({}),
  compile:
    ({ way, seconds }) =>
    (world) => {
      const mode = world.state.modes.at(-1);
      if (mode?.type === 'scene') mode.isDark = way === 'out';
      world.emit({ type: 'faded', seconds });
    },
});
