// A whole class of map object, as it would stand in src/lib/engine/library/objects.
import { defineObject, when } from '../../src/lib/engine/core/object';

export const fountain = defineObject('fountain', {
  help: 'Solid. A step into it takes a drink.',
  fields: {
    amount: { type: 'integer', min: 1, default: 3, help: 'Hit points regained.' },
    when,
  },
  isSolid: true,
  glyph: '{',
  tile: () => 'shelf',
  footprint: ({ amount }) => ({ adds: [{ what: 'hp', of: 'hero', range: [0, amount] }] }),
  interact({ state }, { amount }) {
    state.hero.wounds = Math.max(0, state.hero.wounds - amount);
    state.drinks = (state.drinks ?? 0) + 1;
    return true;
  },
});
