import { defineEffect } from '../../rules/part';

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
    narrated: { type: 'switch', default: false, help: 'Tells it as it is, with no speaker.' },
  },
  shorthand: 'text',
  compile:
    (parameters) =>
    (world, { self }) => {
      const text =
        parameters.or.length === 0
          ? parameters.text
          : world.random.pick([parameters.text, ...parameters.or])!;
      if (self.kind !== 'hero' && !parameters.narrated)
        world.emit({ type: 'said', target: world.witness(self), text });
      else if (world.isVisible(self)) world.emit({ type: 'told', text });
    },
});
