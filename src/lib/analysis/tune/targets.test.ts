import { expect, test } from 'vitest';
import { bundleOf } from '../../../../tests/support/boards';
import { totalRuns } from '../simulate/totals';
import { inOrder } from './targets';
import { tuneWinRate } from './win-rate';

test('each floor is tuned to its own point of a curve', async () => {
  const foe = { accuracy: 0.5 };
  const bundle = bundleOf(
    { one: '##### #@a># #####', two: '##### #@b># #####' },
    {
      legend: Object.fromEntries([...'ab'].map((ref) => [ref, { class: 'monster', ref }])),
      hero: { hp: 1 },
      // Each gets one blow at the hero.
      monsters: { a: { ...foe, hp: 2 }, b: { ...foe, hp: 2 } },
    },
  );
  const ranges = [...'ab'].map((id) => ({
    path: `monsters.${id}.accuracy`,
    by: 'value',
    low: 0,
    high: 1,
  }));
  const targets = [{ share: 0.3 }, { depth: 1, share: 0.9 }];
  const play = async (batch) => totalRuns(batch);
  const tuned = await tuneWinRate(
    { bundle, ranges, targets, runs: 200, tolerance: 0.07, bot: 'reckless' },
    { play },
  );
  expect(tuned.isMet).toBe(true);
  const [a, b] = tuned.values;
  expect(Math.abs(1 - a - 0.9)).toBeLessThan(0.08);
  expect(Math.abs((1 - a) * (1 - b) - 0.3)).toBeLessThan(0.08);
});

test('a curve that no game could have is refused', () => {
  expect(() =>
    inOrder([
      { depth: 5, share: 0.8 },
      { depth: 2, share: 0.5 },
    ]),
  ).toThrow('80% cannot survive depth 5 if only 50% survive depth 2.');
  expect(() =>
    inOrder([
      { depth: 2, share: 0.5 },
      { depth: 2, share: 0.4 },
    ]),
  ).toThrow('two targets');
});
