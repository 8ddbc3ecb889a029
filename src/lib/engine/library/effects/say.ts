import { needing } from '../../../model/footprint';
import type { Witnessed } from '../../core/events';
import { defineEffect, isOfGround } from '../../core/part';
import type { World } from '../../core/world';
import { worded } from '../../systems/wording';

/** A character is heard from wherever it is, even from off the floor. */
function voiceOf(world: World, ref: string): Witnessed {
  const { name, proper } = world.game.definition('npcs', ref);
  const present = world.floor.creatures.find((one) => one.kind === 'npcs' && one.ref === ref);
  const { x, y } = present ?? world.state.hero;
  return { id: present?.id ?? -1, kind: 'npcs', ref, x, y, name, proper, seen: true };
}

export const say = defineEffect({
  help: "Puts words in the log: a monster's or a character's own, and else the narrator's.",
  sentence: '[have {speaker} ]say “{text}”[ or {or}]',
  fields: {
    text: {
      type: 'text',
      format: 'paragraph',
      hasValues: true,
      required: true,
      help: 'The words. A formula in braces, such as {hero.hp}, shows its value.',
    },
    or: {
      type: 'list',
      noun: 'wording',
      of: { type: 'text', hasValues: true, help: 'Other words.' },
      help: 'Other words, of which any may be said instead.',
    },
    speaker: { type: 'ref', to: 'npcs', help: 'A character that says it, in place of self.' },
    narrated: {
      type: 'switch',
      default: false,
      help: 'Tells it with no speaker, whoever set it off.',
    },
  },
  shorthand: 'text',
  footprint: ({ or }) => (or.length > 0 ? needing('luck') : {}),
  compile({ text, or, speaker, narrated }, { owner }) {
    return (world, context) => {
      const { self } = context;
      const written = or.length === 0 ? text : (world.random.pick([text, ...or]) ?? text);
      const words = worded(world, written, context);
      if (speaker !== undefined)
        world.emit({ type: 'said', target: voiceOf(world, speaker), text: words });
      else if (self.kind === 'hero' || narrated) {
        if (world.witness(self).seen) world.emit({ type: 'told', text: words });
      } else if (!isOfGround(owner))
        world.emit({ type: 'said', target: world.witness(self), text: words });
    };
  },
});
