import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDice, rollDice, scaleDice } from './dice';
import { diceRange } from './dice-range';
import { parseDice, tryParseDice } from './dice-parser';
import { Random } from './random';

const term = fc.oneof(
  fc.nat(20).map(String),
  fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 8 })).map((n) => n.join('d')),
);
const sum = fc.tuple(term, fc.constantFrom('+', '-'), term).map((parts) => parts.join(''));
const dice = fc.oneof(
  term,
  sum,
  fc.tuple(sum, fc.nat(30)).map(([s, f]) => `(${s})*${f / 10}`),
);

test.each([
  ['1D6 + 2', '1d6+2'],
  ['d20', '1d20'],
  ['1d6 + Strength - 2 * dex', '1d6+Strength-dex*2'],
  ['2 + 1 d 4 − 3', '1d4-1'],
  ['(1d6+2) × 1.5', '(1d6+2)*1.5'],
])('%s reads as %s', (written, canonical) => {
  expect(formatDice(parseDice(written))).toBe(canonical);
});

test.each(['1d', '0d6', '1d0', '1d6+', '1.5d6', '1d6 x', '(1d6', '101d6', ''])(
  '"%s" is refused',
  (text) => {
    expect(tryParseDice(text)).toBeInstanceOf(Error);
  },
);

test('formatting dice and reading them back changes nothing', () => {
  fc.assert(
    fc.property(dice, (text) => {
      expect(parseDice(formatDice(parseDice(text)))).toEqual(parseDice(text));
    }),
  );
});

test('a roll lies within the range', () => {
  fc.assert(
    fc.property(dice, fc.nat(), (text, seed) => {
      const { min, max } = diceRange(parseDice(text));
      const roll = rollDice(parseDice(text), Random.stream(seed));
      expect(roll).toBeGreaterThanOrEqual(min);
      expect(roll).toBeLessThanOrEqual(max);
    }),
  );
});

test('scaling rounds each roll, halves up', () => {
  // 1, 2, 3, 4 become 2, 3, 5, 6.
  expect(diceRange(scaleDice(parseDice('1d4'), 1.5))).toEqual({ min: 2, max: 6, mean: 4 });
});
