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

test.each(['who', 'of'])('a condition says whom it asks about by "%s"', (key) => {
  expect(sentenceOf('condition', { hp: { below: 0.5, [key]: 'hero' } })).toBe(
    'if the hit points of the hero are below 50%',
  );
});

test.each([
  [{ change: { stat: 'plus', slot: 'weapon' } }, 'change the plus of the weapon of self by 1'],
  [{ set: { stat: 'cursed', slot: 'ring', value: 0 } }, 'set the cursed of the ring of self to 0'],
  [{ set: { stat: 'gold', value: 0 } }, 'set the gold of self to 0'],
  [{ set: { counter: 'debt', value: 0 } }, 'set the counter debt to 0'],
])('%j names its slot, if it has one', (use, sentence) => {
  expect(sentenceOf('effect', use)).toBe(sentence);
});
