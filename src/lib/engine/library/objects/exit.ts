import { OFF, SIGNED } from '../../../model/definitions/common';
import { cellOfArrival } from '../../../model/level-map';
import { defineObject, when } from '../../core/object';
import { leaveFloor } from '../../systems/arrival';

const fields = {
  to: { type: 'ref', required: true, to: 'levels', help: 'The level that it leads to.' },
  at: { type: 'text', help: 'The name of the object to arrive at; else the start.' },
  toX: { ...SIGNED, label: 'Arrive at column', help: 'In place of "at": the cell to arrive on.' },
  toY: { ...SIGNED, label: 'Arrive at row', help: 'In place of "at": the cell to arrive on.' },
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
  shape: 'wide',
  isWayOut: true,
  opensWall: true,
  glyph: '>',
  tile: () => 'exit',
  footprint(exit) {
    const cell = cellOfArrival(exit);
    return { adds: [{ what: 'level', id: exit.to, at: exit.at ?? (cell && [cell]) }] };
  },
  trigger: ({ onUse }) => (onUse ? undefined : 'column'),
  isUsable: ({ onUse }) => onUse,
  arrive: (world, exit) =>
    leaveFloor(world, { level: exit.to, at: exit.at ?? cellOfArrival(exit) }, true),
});
