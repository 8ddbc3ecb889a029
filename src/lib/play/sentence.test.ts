import { expect, test } from 'vitest';
import { FORMAT } from '../engine';
import { ruleSentence, sentenceOf } from './sentence';

test('a rule reads as a sentence', () => {
  expect(ruleSentence({ on: 'hurt', if: [{ chance: 0.3 }], do: [{ summon: 'rat' }] })).toEqual({
    when: 'When hurt, 30% of the time',
    does: 'summon 1 rat',
  });
});

test.each([
  [
    'effect',
    { damage: { amount: '2d6', type: 'fire', to: 'radius', range: 2 } },
    'deal 2d6 fire damage to all in a radius of 2',
  ],
  ['effect', { damage: 3 }, 'deal 3 damage to the target'],
  ['condition', { not: [{ flag: 'met' }] }, 'not (if met is set)'],
  [
    'behavior',
    { flee: { if: [{ distance: 5 }], weight: 2 } },
    'flee, if the distance is at most 5, weight 2',
  ],
])('the %s %j reads "%s"', (family, use, sentence) => {
  expect(sentenceOf(family, use)).toBe(sentence);
});

test("every blank in a part's sentence is one of its fields", () => {
  for (const { sentence, fields } of Object.values(FORMAT.vocabulary).flatMap(Object.values)) {
    for (const [, key] of sentence.matchAll(/\{(\w+)\}/g)) expect(fields).toHaveProperty(key);
  }
});

test.each([
  ['push', 'push the target 1 cell'],
  [{ push: 11 }, 'push the target 11 cells'],
  [{ tiles: 'ice' }, 'turn the ground into floor of ice'],
  [{ tiles: { into: 'wall', range: 2 } }, 'turn the ground within 2 into wall'],
])('%j reads as "%s"', (use, sentence) => {
  expect(sentenceOf('effect', use)).toBe(sentence);
});
