import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEditorChanges, toEditorOffset, toFileOffset, withPlainBreaks } from './offsets';

test('an offset survives the way to the file and back', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '\n', '\r\n') });
  fc.assert(
    fc.property(texts, fc.nat(), (text, pick) => {
      const offset = pick % (withPlainBreaks(text).length + 1);
      expect(toEditorOffset(text, toFileOffset(text, offset))).toBe(offset);
    }),
  );
});

test('typing keeps mixed line ends, and adds the kind that the file starts with', () => {
  const changes = [
    [2, 3, 'B'],
    [5, 5, '\nd'],
  ];
  expect(applyEditorChanges('a\r\nb\nc\r\n', changes)).toBe('a\r\nB\nc\r\nd\r\n');
});
