import { LIMITS } from '../../../model/limits';
import { defineEffect } from '../../core/part';

export const scene = defineEffect({
  help: 'Plays a scene, after any talk, battle or scene that is under way.',
  sentence: 'play the scene {ref}',
  fields: {
    ref: { type: 'ref', to: 'scenes', required: true, label: 'Scene', help: 'Which scene.' },
  },
  shorthand: 'ref',
  footprint: ({ ref }) => ({ adds: [{ what: 'scene', id: ref }] }),
  compile:
    ({ ref }) =>
    (world, { self, other }) => {
      const { modes } = world.state;
      if (modes.length > LIMITS.ruleDepth) return world.rules.cutShort();
      const parties = { self: self.id, other: other?.id ?? null };
      modes.splice(1, 0, {
        type: 'scene',
        scene: ref,
        next: 0,
        ...parties,
        beat: null,
        isDark: false,
      });
    },
});
