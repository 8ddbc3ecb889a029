import { afterEach, expect, test, vi } from 'vitest';
import { onEveryWorker, Pace } from './bot-pool';

vi.mock('../workers/pool', () => ({ pool: { size: 4 }, startWorker() {}, TIMEOUT_MS: 0 }));

afterEach(() => vi.useRealTimers());

test('workers that play side by side spend the time on the clock, not the sum of theirs', async () => {
  vi.useFakeTimers();
  const pace = new Pace();
  const seeds = [];
  const playing = onEveryWorker(async () => {
    await pace.next(8, new AbortController().signal, (before, runs) => {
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

test('the seeds of a batch that is broken off are handed out again, and no others twice', async () => {
  const pace = new Pace();
  const [first, second] = [new AbortController(), new AbortController()];
  const seeds = [];
  const play = async (before, runs) =>
    void seeds.push(...Array.from({ length: runs }, (_, index) => before + index));
  void pace.next(5, first.signal, () => new Promise(() => {}));
  await pace.next(5, first.signal, play);
  first.abort();
  while (pace.taken < 5) await pace.next(5, second.signal, play);

  expect(seeds).toEqual([1, 0, 2, 3, 4]);
});
