import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binsBetween, summarize, tally } from './statistics';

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
