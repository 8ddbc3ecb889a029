import { expect, onTestFinished, test, vi } from 'vitest';
import { PATIENCE_MS, renewing } from './runner';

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
  const run = renewing((ondeath, worker = ++started) => ({
    run: (name) => TASKS[name]?.(ondeath) ?? worker,
    stop: () => stopped.push(worker),
  }));
  expect(await run('sound')).toBe(1);
  const failure = expect(run(task)).rejects.toThrow(message);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  await failure;
  expect(await run('sound')).toBe(2);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(stopped).toEqual([1]);
});
