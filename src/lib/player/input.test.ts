import { expect, test } from 'vitest';
import { commandOf, directionOf } from './keys';

test('movement goes by position and commands by character', () => {
  expect(directionOf({ key: 'z', code: 'KeyY' })).toBe('nw');
  expect(commandOf({ key: 'q', code: 'KeyA' })).toBe('quit');
  expect(commandOf({ key: 'a', code: 'KeyQ' })).toBeUndefined();
});
