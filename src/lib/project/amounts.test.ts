import { expect, test } from 'vitest';
import { formatAmount, parseAmount } from './amounts';

const count = { type: 'integer', min: 0, max: 100 };

test.each([
  ['12', 12],
  ['85%', '85%'],
  ['1d6+2', '1d6+2'],
  ['×1.5', { times: 1.5 }],
  ['+2', { plus: 2 }],
  ['-10%', { plus: '-10%' }],
  ['×2 -1', { times: 2, plus: -1 }],
])('%s stands for %j, and is shown again as it was typed', (typed, value) => {
  expect(parseAmount(count, typed)).toEqual(value);
  expect(formatAmount(count, value, true)).toBe(typed);
});

test('a minus sign is a plain number where the field can be negative', () => {
  expect(parseAmount({ ...count, min: -100 }, '-2')).toBe(-2);
});
