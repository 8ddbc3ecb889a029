import { setDoors } from '../../systems/switches';
import { defineEffect } from '../../core/part';

const IS_OPEN = { open: true, shut: false, toggle: undefined };

export const open = defineEffect({
  help: 'Opens or shuts the doors with a name, on this floor. An open door stops nobody.',
  sentence: '{how} the door {door}',
  fields: {
    door: { type: 'text', names: 'door', required: true, help: "The doors' name on the map." },
    how: {
      type: 'choice',
      options: ['open', 'shut', 'toggle'],
      default: 'open',
      help: 'What happens to them.',
    },
  },
  shorthand: 'door',
  gains: ['passage'],
  loses: ['passage'],
  compile:
    ({ door, how }) =>
    (world) =>
      setDoors(world, door, IS_OPEN[how]),
});
