import { expect, test } from 'vitest';
import { playingDrawn } from '../../../../../tests/support/drawn';

const eachTurn = (...effects) =>
  playingDrawn('@', {
    game: { stats: { gold: { start: 9, max: 20 } }, rules: [{ on: 'turn', do: effects }] },
  });

test('a branch asks when its turn comes, and what follows it sees what it did', () => {
  const settle = {
    if: [{ test: 'counter.debt > 1' }],
    then: [{ set: { counter: 'debt', value: 0 } }],
    else: [{ set: { stat: 'gold', value: 'gold * 2' } }],
  };
  const { play } = eachTurn(
    { count: 'debt' },
    { branch: settle },
    { say: '{counter.debt} {gold}' },
  );
  expect(play('wait wait wait').log).toEqual(['1 18', '0 18', '1 20']);
});

test('each "once" in its lists counts for itself', () => {
  const onceSaying = (text) => [{ branch: { if: ['once'], then: [{ say: text }] } }];
  const { play } = eachTurn({
    branch: { if: ['once'], then: onceSaying('A'), else: onceSaying('B') },
  });
  expect(play('wait wait wait').log).toEqual(['A', 'B']);
});
