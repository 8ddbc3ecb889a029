import { defineObject, when } from '../../core/object';
import { patrolPath } from './shared';

const fields = {
  ref: { type: 'ref', required: true, to: 'npcs', label: 'Character', help: 'Which character.' },
  path: patrolPath,
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    npc: typeof fields;
  }
}

export const npc = defineObject('npc', {
  noun: 'character object',
  help: 'A friendly character.',
  fields,
  role: 'spawn',
  footprint: ({ ref }) => ({ adds: [{ what: 'creature', id: ref }] }),
});
