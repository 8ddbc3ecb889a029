import { expect, test } from 'vitest';
import { Selection } from './selection.svelte';

test('rows are added to a selection and taken out of it one by one', () => {
  const selection = new Selection(() => [10, 5]);
  selection.moveTo({ row: 1, column: 2 });
  selection.moveBy(2, 0, true);
  for (const row of [7, 2]) selection.toggleRow(row);
  expect(selection.rows).toEqual([1, 3, 7]);
  expect([selection.has(3, 2), selection.has(2, 2), selection.has(3, 1)]).toEqual([
    true,
    false,
    false,
  ]);
  selection.moveBy(1, 0);
  selection.toggleRow(8);
  expect(selection.rows).toEqual([8]);
});
