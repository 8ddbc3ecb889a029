import { expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';

const start = () =>
  playing(
    bundleOf('@.', {
      hero: { hp: 10, wears: ['ring'], items: ['salve', 'elixir'] },
      rules: [{ on: 'start', do: [{ damage: { amount: 18, to: 'self' } }] }],
      items: {
        ring: { slot: 'finger', bonus: { hp: 10 } },
        salve: { rules: [{ on: 'use', do: [{ heal: 3 }] }] },
        elixir: { rules: [{ on: 'use', do: [{ heal: 99 }] }] },
      },
    }),
  );

test.each([
  ['', 2],
  ['use:ring', 1],
  ['use:ring use:ring', 2],
  ['use:ring use:salve', 4],
  ['use:ring use:salve use:ring', 5],
  ['use:ring use:elixir use:ring', 20],
])('with a ring of hit points, "%s" leaves %i', (actions, hp) => {
  expect(start().play(actions).hero.hp).toBe(hp);
});
