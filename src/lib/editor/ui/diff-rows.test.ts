import { expect, test } from 'vitest';
import { diffRows } from './diff-rows';

test('changed lines stand side by side, with their own numbers and a little context', () => {
  const text = (words) => words.replaceAll(' ', '\r\n');
  const rows = diffRows(text('a b c d e f g h'), text('a b c d E E2 f g h i'));
  const shown = (side) => (side ? side.line + side.text : '-');
  expect(rows.map((row) => row.skipped ?? `${shown(row.left)} ${shown(row.right)}`)).toEqual([
    2,
    ...['3c 3c', '4d 4d', '5e 5E', '- 6E2', '6f 7f', '7g 8g', '8h 9h', '- 10i'],
  ]);
});
