import { defineEffect } from '../../core/part';
import { revealFloor } from '../../systems/memory';

export const reveal = defineEffect({
  help: 'Shows the hero the map of this floor.',
  sentence: 'reveal the map',
  fields: {},
  footprint: () => ({ adds: [{ what: 'knowledge' }] }),
  compile: () => revealFloor,
});
