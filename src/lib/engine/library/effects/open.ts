import { defineEffect } from '../../core/part';
import { setDoors } from '../../systems/doors';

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
  footprint: ({ door, how }) => {
    const facts = [{ what: 'door', id: door }] as const;
    return { adds: how === 'shut' ? [] : facts, removes: how === 'open' ? [] : facts };
  },
  compile:
    ({ door, how }) =>
    (world) =>
      setDoors(world, door, IS_OPEN[how]),
});
