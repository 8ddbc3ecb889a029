// A whole effect, as it would stand in src/lib/engine/library/effects.
import { defineEffect } from '../../src/lib/engine/core/part';

export const mend = defineEffect({
  help: 'Closes every wound.',
  sentence: 'mend',
  fields: {},
  footprint: () => ({ adds: [{ what: 'hp', of: 'self' }] }),
  compile: () => (_world, context) => {
    context.self.wounds = 0;
  },
});
