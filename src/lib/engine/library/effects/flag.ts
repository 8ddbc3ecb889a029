import { changing } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { setFlag } from '../../systems/switches';

export const flag = defineEffect({
  help: 'Sets or clears a story flag.',
  sentence: 'set the flag {name}[ to {value}]',
  fields: {
    name: {
      type: 'ref',
      to: 'flags',
      sets: true,
      required: true,
      label: 'Flag',
      help: 'Any name of your own.',
    },
    value: { type: 'switch', help: 'Say no to clear it.' },
  },
  shorthand: 'name',
  footprint: ({ name, value = true }) => {
    const fact = { what: 'flag', id: name } as const;
    // Setting a counter's flag takes it down to 1.
    return value ? changing(fact) : { removes: [fact] };
  },
  compile:
    ({ name, value = true }) =>
    (world) =>
      setFlag(world, name, Number(value)),
});
