import { monsterList } from '../../../model/definitions/common';
import { openBattle } from '../../modes/battle/opening';
import { defineEffect } from '../../core/part';

export const battle = defineEffect({
  help: 'Opens a battle against a party. Within a battle, they join it.',
  sentence: 'open a battle against {party}',
  fields: { party: { ...monsterList, required: true, help: 'Who is fought.' } },
  shorthand: 'party',
  footprint: ({ party }) => ({
    adds: [{ what: 'battle' }, ...party.map((id) => ({ what: 'creature' as const, id }))],
  }),
  compile:
    ({ party }) =>
    (world) => {
      if (party.length > 0) openBattle(world, party);
    },
});
