import { setFlag } from '../../systems/switches';
import { defineEffect } from '../../core/part';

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
  gains: ['story'],
  loses: ['story'],
  compile:
    ({ name, value = true }) =>
    (world) =>
      setFlag(world, name, Number(value)),
});
