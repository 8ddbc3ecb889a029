import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyEditorChanges,
  editorChangesBetween,
  toEditorOffset,
  toFileOffset,
  withPlainBreaks,
} from './offsets';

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

test('changes from elsewhere give their text, and a cursor between them keeps its place', () => {
  const changesOf = (before, after) =>
    ChangeSet.of(editorChangesBetween(before, after), before.length);
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      expect(String(changesOf(before, after).apply(Text.of(before.split('\n'))))).toBe(after);
    }),
  );
  expect(changesOf('a\nmine\nb\n', 'aaa\nmine\nc\n').mapPos(4)).toBe(6);
});
