import { expect, test } from 'vitest';
import { LIMITS } from '../../model/limits';
import { TOO_MANY } from './fault';
import { parseJson } from './json';

const many = '1,'.repeat(LIMITS.tiledValues);

test('too many values are refused, and cells and commas in text are not counted', () => {
  expect(() => parseJson(`{"other": [${many}1]}`)).toThrow(TOO_MANY);
  expect(parseJson(`{"name": "\\"${many}\\\\", "data": [${many}1]}`).entries).toHaveLength(2);
});

test.each([
  ['{"a": 1,}', 8, 'Expected a name in quotes, not "}"'],
  ['{"a" 1}', 5, 'Expected ":"'],
  ['{"a": [1 2]}', 9, 'Expected "," or "]"'],
  ['{"a": 007}', 7, 'Expected "," or "}"'],
  ['{"a": yes}', 6, '"yes" does not belong here'],
  ['{"a": 1 // one\n}', 8, 'comments'],
  ['{"a": "C:\\maps"}', 6, 'a stray backslash'],
  ['{"a": 1} x', 9, '"x" does not belong here'],
  ['{"a": "b', 8, 'ends too soon'],
  ['{"a": tr', 8, 'ends too soon'],
  ['{"a": [1\n', 8, 'ends too soon'],
  ['['.repeat(200), 129, 'nested too deeply'],
])('%j is refused at %i', (text, offset, cause) => {
  expect(() => parseJson(text)).toThrow(
    expect.objectContaining({ offset, message: expect.stringContaining(cause) }),
  );
});

test('a no-break space is white space between values, and itself in text', () => {
  const [{ gap, node }] = parseJson('{\u00a0"a": "b\u00a0c"}').entries;
  expect([gap, node.value]).toEqual(['\u00a0', 'b\u00a0c']);
});

test('a long space is kept, between values and in text', () => {
  const space = ' '.repeat(300);
  const [{ gap, node }] = parseJson(`{${space}"a": "${space}"}`).entries;
  expect([gap, node.value]).toEqual([space, space]);
});
