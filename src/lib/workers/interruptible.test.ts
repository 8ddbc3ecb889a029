import { expect, onTestFinished, test, vi } from 'vitest';
import { InterruptibleWorker } from './interruptible';

const GRACE_MS = 100;

/** A task takes `ms`, and answers with the number of its worker. */
function setUp() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const ran = [];
  const stopped = [];
  let started = 0;
  const worker = new InterruptibleWorker(
    (_, number = ++started) => ({
      run: (_, ms) => new Promise((resolve) => (ran.push(ms), setTimeout(resolve, ms, number))),
      stop: () => stopped.push(number),
    }),
    GRACE_MS,
  );
  function ask(ms) {
    const controller = new AbortController();
    const answer = worker.ask('task', ms, controller.signal).catch(() => 'dropped');
    return { answer, abort: () => controller.abort() };
  }
  return { ask, ran, stopped };
}

test.each([
  ['a long task that is aborted loses its worker', 60_000, 2, [1]],
  ['a short one keeps it', GRACE_MS / 2, 1, []],
])('%s, and the next is not held up', async (_, ms, nextWorker, ended) => {
  const { ask, ran, stopped } = setUp();
  const stale = ask(ms);
  await vi.advanceTimersByTimeAsync(10);
  const waiting = ask(7);
  stale.abort();
  waiting.abort();
  const fresh = ask(5);
  await vi.advanceTimersByTimeAsync(GRACE_MS);
  const answers = await Promise.all([stale, waiting, fresh].map(({ answer }) => answer));
  expect(answers).toEqual(['dropped', 'dropped', nextWorker]);
  expect([ran, stopped]).toEqual([[ms, 5], ended]);
});
