import { afterEach, expect, test, vi } from 'vitest';
import { onEveryWorker, Pace } from './bot-pool';

vi.mock('../workers/pool', () => ({ newPool: () => ({ size: 4, ask() {} }) }));

afterEach(() => vi.useRealTimers());

test('workers that play side by side spend the time on the clock, not the sum of theirs', async () => {
  vi.useFakeTimers();
  const pace = new Pace();
  const seeds = [];
  const playing = onEveryWorker(async () => {
    await pace.next(8, (before, runs) => {
      seeds.push(before);
      return new Promise((resolve) => setTimeout(resolve, 500 * runs));
    });
    return pace.taken < 8;
  });
  await vi.runAllTimersAsync();
  await playing;

  expect(seeds).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(pace.spentMs).toBe(1000);
});
