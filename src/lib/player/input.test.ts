import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionFor, actionsOf, chosenIn, mainKey, rebound } from './bindings';
import { commandOf, directionOf } from './keys';
import { swipeOf } from './touch';

const letter = (key) => ({ key, code: `Key${key.toUpperCase()}` });

test('movement goes by position and commands by character', () => {
  expect(directionOf({ key: 'z', code: 'KeyY' })).toBe('nw');
  expect(commandOf({ key: 'q', code: 'KeyA' })).toBe('quit');
  expect(commandOf({ key: 'a', code: 'KeyQ' })).toBeUndefined();
});

test('a new key takes the place of the letter, and the arrow still works', () => {
  const chosen = rebound('grid', {}, 'n', letter('w'));
  const presses = [letter('w'), letter('k'), { key: 'ArrowUp', code: 'ArrowUp' }];
  expect(presses.map((press) => actionFor('grid', chosen, press))).toEqual(['n', undefined, 'n']);
});

test('a key that is taken is swapped, and its shifted character is left alone', () => {
  const period = { key: '.', code: 'Period' };
  const chosen = rebound('grid', {}, 'se', period);
  expect(actionFor('grid', chosen, period)).toBe('se');
  expect(actionFor('grid', chosen, letter('n'))).toBe('wait');
  expect(actionFor('grid', chosen, { key: '>', code: 'Period', shiftKey: true })).toBe('toStairs');
});

test.each(['grid', 'side'])('no changes leave an action of the %s without its key', (scheme) => {
  const presses = [
    ...[...'abcdefghijklmnopqrstuvwxyz'].map(letter),
    { key: ' ', code: 'Space' },
    { key: 'ArrowUp', code: 'ArrowUp' },
    { key: '.', code: 'Period' },
    { key: '>', code: 'Period', shiftKey: true },
    { key: '<', code: 'Comma', shiftKey: true },
    { key: '?', code: 'Slash', shiftKey: true },
  ];
  const change = fc.tuple(fc.constantFrom(...actionsOf(scheme)), fc.constantFrom(...presses));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
      const chosen = changes.reduce((all, one) => rebound(scheme, all, ...one), {});
      for (const action of actionsOf(scheme)) {
        const { label, code } = mainKey(scheme, chosen, action);
        const press = presses.find((one) => (code ? one.code === code : one.key === label));
        expect(actionFor(scheme, chosen, press)).toBe(action);
      }
    }),
  );
});

test('stored keys that are damaged are left out', () => {
  const stored = { n: { label: 'w', code: 'KeyW' }, s: null, e: 7, fly: { label: 'f' } };
  expect(chosenIn('grid', stored)).toEqual({ n: stored.n });
  expect(chosenIn('grid', null)).toEqual({});
});

test('a swipe goes the nearest of eight ways, or of four', () => {
  const drags = [[5, 5], [50, 40], [-50, 1], [-50, -1], [30, -50]]; // prettier-ignore
  expect(drags.map(([x, y]) => swipeOf(x, y, false))).toEqual([undefined, 'se', 'w', 'w', 'ne']);
  expect(drags.map(([x, y]) => swipeOf(x, y, true))).toEqual([undefined, 'e', 'w', 'w', 'n']);
});

test.each([
  ['Russian', 'ш', 'KeyI', 'inventory'],
  ['Russian', 'ю', 'Period', 'wait'],
  ['Russian', 'Ю', 'Period', 'toStairs'],
  ['Russian', '.', 'Slash', 'wait'],
  ['Russian', 'о', 'KeyJ', 's'],
  ['Greek', 'γ', 'KeyG', 'pickUp'],
  ['Greek', ';', 'KeyQ', 'quit'],
  ['AZERTY', ',', 'KeyM', 'pickUp'],
  ['AZERTY', 'm', 'Semicolon', 'sound'],
  ['Turkish', 'ç', 'Period', undefined],
  ['Dvorak', "'", 'KeyQ', undefined],
])('on a %s layout, %s on the key %s means %s', (_, key, code, action) => {
  expect(actionFor('grid', {}, { key, code, shiftKey: key !== key.toLowerCase() })).toBe(action);
});

test('a letter of another alphabet that a player has chosen keeps its command', () => {
  const press = { key: 'ш', code: 'KeyI' };
  const chosen = rebound('grid', {}, 'look', press);
  expect(actionFor('grid', chosen, press)).toBe('look');
  expect(actionFor('grid', chosen, { key: 'ч', code: 'KeyX' })).toBe('inventory');
});
