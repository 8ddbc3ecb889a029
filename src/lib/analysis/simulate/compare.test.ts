import { expect, test } from 'vitest';
import { byDepth, byWin, shiftBetween } from './compare';

const runsOf = (ends) =>
  [...ends].map((end) => ({ outcome: { w: 'won', d: 'dead', s: 'stuck' }[end] }));

test('compares only the seeds that both have played', () => {
  expect(shiftBetween(runsOf('wwdwdddd'), runsOf('wddw'), byWin)).toMatchObject({
    runs: 4,
    before: 0.75,
    after: 0.5,
    change: -0.25,
    gained: [],
    lost: [1],
    isBeyondNoise: false,
  });
});

test('a seed on which either got stuck is no pair', () => {
  expect(shiftBetween(runsOf('wwsd'), runsOf('wswd'), byWin)).toMatchObject({
    runs: 2,
    before: 2 / 3,
    after: 2 / 3,
    gained: [],
    lost: [],
  });
});

test('the same fall is noise when many seeds flip both ways, and real when all flip one way', () => {
  const before = runsOf('w'.repeat(50) + 'd'.repeat(50));
  const oneWay = runsOf('w'.repeat(40) + 'd'.repeat(60));
  const bothWays = runsOf('d'.repeat(60) + 'w'.repeat(40));
  expect(shiftBetween(before, oneWay, byWin)).toMatchObject({ after: 0.4, isBeyondNoise: true });
  expect(shiftBetween(before, bothWays, byWin)).toMatchObject({ after: 0.4, isBeyondNoise: false });
});

test('an endless game is judged by depth', () => {
  const depths = (...all) => all.map((depth) => ({ depth }));
  expect(shiftBetween(depths(3, 5), depths(4, 8), byDepth)).toMatchObject({
    before: 4,
    after: 6,
    gained: [0, 1],
  });
});
