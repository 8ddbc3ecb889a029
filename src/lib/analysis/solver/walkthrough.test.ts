import { expect, test } from 'vitest';
import { proved, textsOf } from '../../../../tests/support/proved';

test('a trail goes all the way onto the stairs', () => {
  const [{ trail }] = proved({ top: '@.>', bottom: '@>' }).steps;
  expect(trail.map(({ level, x }) => `${level} ${x}`).join()).toBe('top 0,top 1,top 2,bottom 0');
});

test('a walkthrough names what a lever opens, and each door once', () => {
  const legend = {
    S: { class: 'door', name: 'gate', sealed: true },
    l: { class: 'lever', opens: 'gate' },
    g: { class: 'goal', needs: ['red-key', 'blue-key'] },
    2: { class: 'exit', to: 'road' },
    3: { class: 'exit', to: 'pad' },
  };
  const { steps } = proved({ cell: 'l@Sk2', road: '@3', pad: '@bg' }, { legend });
  expect(textsOf(steps).slice(0, 2)).toEqual([
    'Pull the lever at 0, 0 in cell, which opens the door "gate".',
    'Go through the door "gate", and pick up the red key at 3, 0 in cell.',
  ]);
});

test('a walkthrough buys nothing needless, and gathers only the coins that it takes', () => {
  const trades = [
    { costs: { coins: 2 }, gives: ['red-key'] },
    {
      costs: { coins: 1 },
      gives: ['blue-key'],
      if: [{ not: { of: [{ carries: { item: 'blue-key' } }] } }],
    },
    { costs: { coins: 1 }, gives: ['gem'], repeat: true },
  ];
  const { steps } = proved('n$$$$$$$@R>', { npcs: { n: { trades } } });
  expect(textsOf(steps)).toEqual([
    expect.stringMatching(/^Pick up the coin/),
    expect.stringMatching(/^Pick up the coin/),
    expect.stringMatching(/for the red key\.$/),
    expect.stringMatching(/That wins the game/),
  ]);
});
