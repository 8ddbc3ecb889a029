import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { setTally, tallyOf } from '../../state/tally';

const NEVER = Number.MAX_SAFE_INTEGER;

export const once = defineCondition({
  help: 'Holds until what it guards has been done, for each creature.',
  sentence: 'once',
  fields: {},
  footprint: () => ({ ...needing('timer'), adds: [{ what: 'timer' }] }),
  compile:
    (_, { key }) =>
    (_, { self, deferred }) => {
      if (tallyOf(self.readyAt, key) === NEVER) return false;
      deferred?.push(() => setTally(self.readyAt, key, NEVER));
      return true;
    },
});
