import { expect, test } from 'vitest';
import { sweep } from '../../../../tests/support/agreement';

test('the solver agrees with plain search of the engine on tiny games that draw on every rule', () => {
  const { faults, undrawn, kinds } = sweep(1, 150);
  expect([faults, undrawn]).toEqual([[], []]);
  expect(Object.keys(kinds).sort()).toEqual(['dead end', 'lethal', 'safe', 'shut']);
}, 360_000);
