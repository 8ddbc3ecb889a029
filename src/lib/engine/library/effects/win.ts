import { win as winGame } from '../../systems/combat';
import { defineEffect } from '../../core/part';

export const win = defineEffect({
  help: 'Wins the game.',
  sentence: 'win the game',
  fields: {},
  footprint: () => ({ adds: [{ what: 'victory' }] }),
  compile: () => winGame,
});
