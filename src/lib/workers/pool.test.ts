import { expect, test } from 'vitest';
import { WorkerPool } from './pool';

/** A pool whose workers answer only when the test says so. */
function heldPool(size) {
  const [held, answered] = [[], []];
  const runner = (_, input) =>
    new Promise((resolve, reject) => held.push({ input, resolve, reject }));
  const pool = new WorkerPool(() => runner, size);
  const settled = () => new Promise((resolve) => setImmediate(resolve));
  return {
    held,
    answered,
    run: (inputs, options) =>
      pool.run('any', inputs, {
        signal: new AbortController().signal,
        onanswer: (output, index) => answered.push(`${index}:${output}`),
        ...options,
      }),
    async answerAll() {
      await settled();
      for (; held.length > 0; await settled()) {
        const { input, resolve } = held.shift();
        resolve(input.toUpperCase());
      }
    },
  };
}

test('no more batches run at once than there are workers, and urgent ones go first', async () => {
  const { run, held, answered, answerAll } = heldPool(2);
  const runs = [run(['a', 'b', 'c']), run(['x'], { isUrgent: true })];
  expect(held.map(({ input }) => input)).toEqual(['a', 'b']);
  await Promise.all([...runs, answerAll()]);
  expect(answered).toEqual(['0:A', '1:B', '0:X', '2:C']);
});

test('a cancel drops the answer that is under way, and starts no more', async () => {
  const { run, answered, answerAll } = heldPool(1);
  const controller = new AbortController();
  const [cancelled, next] = [run(['a', 'b'], { signal: controller.signal }), run(['x'])];
  controller.abort();
  await cancelled;
  await Promise.all([next, answerAll()]);
  expect(answered).toEqual(['0:X']);
});

test("a task's error ends its own work only", async () => {
  const { run, held, answered, answerAll } = heldPool(1);
  const [failing, next] = [run(['a', 'b']), run(['x'])];
  held.shift().reject(new Error('broken'));
  await expect(failing).rejects.toThrow('broken');
  await Promise.all([next, answerAll()]);
  expect(answered).toEqual(['0:X']);
});
