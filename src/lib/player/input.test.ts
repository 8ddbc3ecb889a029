import { expect, test } from 'vitest';
import { bundleOf, playing } from '../../../tests/support/boards';
import { commandOf, directionOf } from './keys';
import { cellGoal, firstStep } from './route';

test('movement goes by position and commands by character', () => {
  expect(directionOf({ key: 'z', code: 'KeyY' })).toBe('nw');
  expect(commandOf({ key: 'q', code: 'KeyA' })).toBe('quit');
  expect(commandOf({ key: 'a', code: 'KeyQ' })).toBeUndefined();
});

const stepTo = (picture, x, y, content) =>
  firstStep(playing(bundleOf(picture, content)).world(), cellGoal({ x, y }));

test('a walk goes round stairs and monsters, but may end on stairs', () => {
  expect(stepTo('@>. ...', 2, 0)).toBe('se');
  expect(stepTo('@r. ...', 2, 0)).toBe('se');
  expect(stepTo('@>.', 2, 0)).toBeUndefined();
  expect(stepTo('@.>', 2, 0)).toBe('e');
});

test('a walk uses no cell that the hero has not seen', () => {
  expect(stepTo('@....', 4, 0, { hero: { sight: 2 } })).toBeUndefined();
});
