import { expect, onTestFinished, test, vi } from 'vitest';
import { renewing } from './runner';

const TIMEOUT_MS = 1000;

const TASKS = {
  throws() {
    throw new Error('thrown');
  },
  rejects: () => Promise.reject(new Error('rejected')),
  dies: (ondeath) => new Promise(() => ondeath(new Error('died'))),
  hangs: () => new Promise(() => {}),
};

test.each([
  ['throws', 'thrown'],
  ['rejects', 'rejected'],
  ['dies', 'died'],
  ['hangs', 'too long'],
])('a worker that %s is stopped, and the next task gets another', async (task, message) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const stopped = [];
  let started = 0;
  const run = renewing(
    (ondeath, worker = ++started) => ({
      run: (name) => TASKS[name]?.(ondeath) ?? worker,
      stop: () => stopped.push(worker),
    }),
    TIMEOUT_MS,
  );
  expect(await run('sound')).toBe(1);
  const failure = expect(run(task)).rejects.toThrow(message);
  await vi.advanceTimersByTimeAsync(TIMEOUT_MS);
  await failure;
  expect(await run('sound')).toBe(2);
  await vi.advanceTimersByTimeAsync(TIMEOUT_MS);
  expect(stopped).toEqual([1]);
});
