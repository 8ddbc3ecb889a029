import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { subjectField, subjectOf } from '../../systems/targets';

export const tagged = defineCondition({
  help: 'Whether someone has a tag: of its own, or from equipment or a status.',
  sentence: 'if {who} is tagged {tag}',
  fields: {
    tag: { type: 'text', format: 'id', required: true, help: 'Which tag.' },
    who: subjectField('other'),
  },
  shorthand: 'tag',
  footprint: () => needing('strength'),
  compile:
    ({ tag, who }) =>
    (world, context) => {
      const subject = subjectOf(world, context, who);
      return subject !== undefined && world.statsOf(subject).tags.includes(tag);
    },
});
