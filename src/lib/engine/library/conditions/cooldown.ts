import { COUNT } from '../../../model/definitions/common';
import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { setTally, tallyOf } from '../../state/tally';

export const cooldown = defineCondition({
  help: 'Holds unless what it guards was done within this many turns.',
  sentence: 'at most every {turns} turns',
  fields: { turns: { ...COUNT, min: 1, default: 5, help: 'Turns from one time to the next.' } },
  shorthand: 'turns',
  footprint: () => ({ ...needing('timer'), adds: [{ what: 'timer' }] }),
  compile:
    ({ turns }, { key }) =>
    ({ state }, { self, deferred }) => {
      if (state.turn < tallyOf(self.readyAt, key)) return false;
      deferred?.push(() => setTally(self.readyAt, key, state.turn + turns));
      return true;
    },
});
