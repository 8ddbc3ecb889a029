import { COUNT, monsterList } from '../../../model/definitions/common';
import { monsterField } from '../../../model/definitions/creatures';
import { defineObject, when } from '../../core/object';
import { patrolPath } from './shared';

const { extends: parent, ...overridable } = monsterField.fields;

const fields = {
  ref: { type: 'ref', required: true, to: parent.to, label: 'Monster', help: 'Which monster.' },
  party: { ...monsterList, help: 'More monsters that join its battle.' },
  respawn: { ...COUNT, min: 1, help: 'Turns after its death until it is back.' },
  path: patrolPath,
  leader: { type: 'text', names: 'object', help: 'The name of the monster whose follower it is.' },
  override: {
    type: 'record',
    noun: 'monster',
    partial: true,
    help: 'Fields in which this one differs from its definition.',
    fields: overridable,
  },
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    monster: typeof fields;
  }
}

export const monster = defineObject('monster', {
  noun: 'monster object',
  help: 'A monster.',
  fields,
  role: 'spawn',
  isOptional: true,
  footprint: ({ ref, party }) => ({
    adds: [ref, ...party].map((id) => ({ what: 'creature', id })),
  }),
});
