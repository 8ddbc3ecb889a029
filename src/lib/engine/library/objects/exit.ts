import { OFF } from '../../../model/definitions/common';
import { defineObject, when } from '../../core/object';
import { leaveFloor } from '../../systems/arrival';

const fields = {
  to: { type: 'ref', required: true, to: 'levels', help: 'The level that it leads to.' },
  at: { type: 'text', help: 'The name of the object to arrive at; else the start.' },
  onUse: { ...OFF, help: 'In a side view, it is taken with the talk key and not by touch.' },
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    exit: typeof fields;
  }
}

export const exit = defineObject('exit', {
  help: 'Leads to another level. A level left this way keeps its state.',
  fields,
  isWayOut: true,
  opensWall: true,
  glyph: '>',
  tile: () => 'exit',
  footprint: ({ to, at }) => ({ adds: [{ what: 'level', id: to, at }] }),
  trigger: ({ onUse }) => (onUse ? undefined : 'column'),
  isUsable: ({ onUse }) => onUse,
  arrive: (world, { to, at }) => leaveFloor(world, { level: to, at }, true),
});
