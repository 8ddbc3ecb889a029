import { defineEffect } from '../../rules/part';

/** Terrain and map objects address the hero, so a monster that sets them off does not recite them. */
const GROUND = /^(terrain|levels)\./;

export const say = defineEffect({
  help: "Puts words in the log: a monster's or a character's own, and else the narrator's.",
  sentence: 'say “{text}”[ or {or}]',
  fields: {
    text: { type: 'text', format: 'paragraph', required: true, help: 'The words.' },
    or: {
      type: 'list',
      of: { type: 'text', help: 'Other words.' },
      help: 'Other words, of which any may be said instead.',
    },
    narrated: {
      type: 'switch',
      default: false,
      help: 'Tells it with no speaker, whoever set it off.',
    },
  },
  shorthand: 'text',
  compile({ text, or, narrated }, { owner }) {
    const isOfGround = GROUND.test(owner);
    return (world, { self }) => {
      const words = or.length === 0 ? text : world.random.pick([text, ...or])!;
      if (self.kind === 'hero' || narrated) {
        if (world.isVisible(self)) world.emit({ type: 'told', text: words });
      } else if (!isOfGround)
        world.emit({ type: 'said', target: world.witness(self), text: words });
    };
  },
});
