import { expect, test } from 'vitest';
import { LIMITS } from '../../model/limits';
import { TOO_MANY } from './fault';
import { parseJson } from './json';

const many = '1,'.repeat(LIMITS.tiledValues);

test('too many values are refused, and cells and commas in text are not counted', () => {
  expect(() => parseJson(`{"other": [${many}1]}`)).toThrow(TOO_MANY);
  expect(parseJson(`{"name": "\\"${many}\\\\", "data": [${many}1]}`).entries).toHaveLength(2);
});
