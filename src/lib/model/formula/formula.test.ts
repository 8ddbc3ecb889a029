import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits';
import { Random } from '../random';
import { boundsOf } from './bounds';
import { evaluate, scaledBy } from './formula';
import { formatVariable } from './names';
import { readsOf } from './needs';
import { oddsOf } from './odds';
import { FormulaError, parseFormula, tryParseFormula } from './parser';
import { formatFormula } from './print';
import { rangeOf } from './range';

const VALUES = {
  might: 6,
  'other.guard': 4,
  'counter.rats-killed': -3,
  'counter.a': 9,
  not: 2,
  max: 5,
};
const lookup = (variable) => VALUES[formatVariable(variable)] ?? 0;
const result = (text, seed = 1) => evaluate(parseFormula(text), Random.stream(seed), lookup);

const { formula: anyFormula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.constantFrom('0', '3', '1d3', '2d2', 'might', 'other.guard', 'counter.rats-killed'),
    fc
      .tuple(
        fc.constantFrom(
          ...['+', '-', '*', '/', '<', '>=', '==', '!=', 'and', 'or'].map(
            (one) => `(A) ${one} (B)`,
          ),
          ...[
            'min(A, B)',
            'max(A, B, C)',
            'abs(A)',
            'mod(A, B)',
            'clamp(A, B, C)',
            'pick(A, B, C)',
          ],
          ...['-(A) / (B)', '(A) * 1.5', '0.5 * (A)', 'not (A)', '(A) - might'],
        ),
        fc.record({ A: tie('formula'), B: tie('formula'), C: tie('formula') }),
      )
      .map(([shape, parts]) => shape.replace(/[ABC]/g, (blank) => parts[blank])),
  ),
}));

test.each([
  ['1D6 + 2', '1d6+2'],
  ['d20', '1d20'],
  ['1d6 + Strength - 2 * dex', '1d6+Strength-dex*2'],
  ['2 + 1 d 4 − 3', '1d4-1'],
  ['(1d6+2) × 1.5', '(1d6+2)*1.5'],
  ['-1.5 * 1d4 * 2', '-1d4*1.5*2'],
  ['counter.a - might', 'counter.a -might'],
])('%s reads as %s', (written, canonical) => {
  expect(formatFormula(parseFormula(written))).toBe(canonical);
});

test.each([
  ['2 + 3 * might', 20],
  ['might * 5 / other.guard', 7],
  ['-7 / 2', -4],
  ['5 - 7 / 2', 2],
  ['-3 * 1.5', -5],
  ['might / 0 + mod(might, 0)', 0],
  ['mod(counter.rats-killed, 5)', 2],
  ['abs(counter.rats-killed) * -2', -6],
  ['counter.a-1', 8],
  ['counter.a-other.guard', 5],
  ['clamp(might, 1, 4) + min(9, 8, might)', 10],
  ['pick(1, 10, 20, 30) + pick(might, 1, 2) + pick(-1, 100, 0)', 122],
  ['might > 5 and not other.guard == 3', 1],
  ['might < 5 and might < 4 or might != 0', 1],
  ['max + not - 1', 6],
])('%s comes to %i', (text, wanted) => {
  expect(result(text)).toBe(wanted);
});

test.each([
  ['1d', 0, /sides must follow/],
  ['1 + 0d6', 4, /1 to 100 dice/],
  ['1d0', 0, /1 to 1000 sides/],
  ['1d6+', 4, /missing at the end/],
  ['1.5d6', 0, /can only be a factor/],
  ['might / 1.5', 8, /can only be a factor/],
  ['(1d6', 4, /"\)" is missing/],
  ['', 0, /missing/],
  ['1 < might < 3', 10, /need "and"/],
  ['might = 3', 6, /does not belong/, '=='],
  ['1 + mxa(1, 2)', 4, /none of the functions/, 'max'],
  ['2 * hreo.hp', 4, /before a dot/, 'hero.hp'],
  ['clamp(might, 1)', 0, /clamp\(x, low, high\)/],
  ['abs(1, 2)', 0, /abs\(x\)/],
  ['1+'.repeat(LIMITS.formulaLength), 0, /too long/],
  [`${'abs('.repeat(17)}1${')'.repeat(17)}`, 64, /16 deep/],
])('"%s" is refused at %i', (text, offset, message, guess = undefined) => {
  const error = tryParseFormula(text);
  expect(error).toBeInstanceOf(FormulaError);
  expect([error.offset, error.message, error.guess]).toEqual([
    offset,
    expect.stringMatching(message),
    guess,
  ]);
});

test('a formula that is written out and read back rolls the same', () => {
  fc.assert(
    fc.property(anyFormula, fc.nat(), (text, seed) => {
      expect(result(formatFormula(parseFormula(text)), seed)).toBe(result(text, seed));
    }),
  );
});

test('every result is a whole number among the odds, in the range and within the bounds', () => {
  fc.assert(
    fc.property(anyFormula, fc.nat(), (text, seed) => {
      const formula = parseFormula(text);
      const value = result(text, seed);
      const odds = new Map(oddsOf(formula, lookup));
      expect(Number.isInteger(value) && odds.has(value)).toBe(true);
      expect([...odds.values()].reduce((a, b) => a + b)).toBeCloseTo(1);
      const { min, max } = rangeOf(formula, lookup);
      expect([min, max]).toEqual([Math.min(...odds.keys()), Math.max(...odds.keys())]);
      const bounds = boundsOf(formula, (one) => ({
        min: lookup(one) - (seed % 9),
        max: lookup(one) + (seed % 7),
      }));
      expect(bounds.min <= min && max <= bounds.max).toBe(true);
    }),
  );
});

test('a pick rolls only the dice of its entry', () => {
  const rolled = [];
  evaluate(parseFormula('1d4 + pick(1, 1d6, 1d8) * 1d10'), {
    roll: (_, sides) => rolled.push(sides),
  });
  expect(rolled).toEqual([4, 8, 10]);
});

test('scaling rounds each roll, halves up', () => {
  // 1, 2, 3, 4 become 2, 3, 5, 6.
  expect(rangeOf(scaledBy(parseFormula('1d4'), 1.5))).toEqual({ min: 2, max: 6, mean: 4 });
});

test('a name that is only compared with a number is read up to that number', () => {
  const reads = readsOf(parseFormula('counter.a >= 3 and 2 * counter.b > 5 or 7 == counter.c'));
  expect(reads.map(({ id, threshold }) => [id, threshold])).toEqual([
    ['a', 3],
    ['b', Infinity],
    ['c', 7],
  ]);
});
