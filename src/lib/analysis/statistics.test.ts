import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  beyondNoise,
  binsBetween,
  chanceOfNoise,
  percent,
  wilson,
  summarize,
  tally,
} from './statistics';

test('a summary gives the ends, the tenths and the middle', () => {
  const values = [30, 0, 100, 20, 90, 10, 80, 40, 70, 60, 50];
  expect(summarize(values)).toEqual({ min: 0, low: 10, median: 50, high: 90, max: 100, mean: 50 });
});

test('every value is counted once, in the bar that holds it', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(300_000), { minLength: 1 }), (values) => {
      const bins = binsBetween(Math.min(...values), Math.max(...values), 20);
      const within = ({ from, to }) =>
        values.filter((value) => value >= from && value <= to).length;
      expect(bins.length).toBeLessThanOrEqual(20);
      expect(tally(values, bins)).toEqual(bins.map(within));
      expect(tally(values, bins).reduce((sum, count) => sum + count)).toBe(values.length);
    }),
  );
});

test("Wilson's interval", () => {
  expect(wilson(40, 100).map((end) => end.toFixed(4))).toEqual(['0.3094', '0.4980']);
  expect([wilson(0, 10)[0], wilson(10, 10)[1], wilson(0, 0)]).toEqual([0, 1, [0, 1]]);
});

test('a change is beyond noise only if the seeds that it turned lean one way', () => {
  const cases = [
    [0, 0],
    [5, 0],
    [6, 0],
    [30, 20],
    [20, 40],
  ];
  expect(cases.map(([gained, lost]) => beyondNoise([chanceOfNoise(gained, lost)])[0])).toEqual([
    false,
    false,
    true,
    false,
    true,
  ]);
});

test('a percentage is not rounded to none or all', () => {
  expect([0, 0.001, 0.414, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '41%', '>99%', '100%']);
});

test('the chance of noise is the two-sided binomial, however many pairs differ', () => {
  expect(chanceOfNoise(0, 0)).toBe(1);
  expect(chanceOfNoise(6, 0)).toBeCloseTo(2 / 64, 12);
  expect(chanceOfNoise(2, 7)).toBeCloseTo((2 * (1 + 9 + 36)) / 512, 12);
  expect(chanceOfNoise(50_310, 49_690)).toBeCloseTo(0.05, 2);
});

test('among many comparisons, each must be surer', () => {
  expect(beyondNoise([0.04])).toEqual([true]);
  expect(beyondNoise([0.04, 0.001, 0.02, 0.9])).toEqual([false, true, false, false]);
  expect(beyondNoise([0.04, 0.001, 0.02])).toEqual([true, true, true]);
});
