import { win as winGame } from '../../rules/combat';
import { defineEffect } from '../../rules/part';

export const win = defineEffect({
  help: 'Wins the game.',
  sentence: 'win the game',
  fields: {},
  gains: ['victory'],
  compile: () => winGame,
});
