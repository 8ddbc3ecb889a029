import { expect, test } from 'vitest';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { FORMAT } from '../../engine';
import { parseFormula } from '../../model/formula/parser';
import { columnsOf } from '../../project/table/columns';
import { Sheet } from '../../project/table/sheet';
import { completionAt, describeOdds, oddsBetween } from './formula-help';

const project = checked(
  drawnProject('@>', {
    files: {
      'monsters/a.yaml':
        'rat: {}\ntroll: { stats: { guard: 4 }, damage: 1d3 + guard + other.hp / 10 }',
      'items/a.yaml': 'sword: { slot: hand, bonus: { damage: 1 } }',
    },
    game: {
      stats: { might: { start: 6 }, guard: { start: 2 } },
      hero: { damage: '1d3 - 1', wears: ['sword'] },
    },
  }),
);
const { damage, hit } = FORMAT.game.fields.formulas.fields;
const { formula: holds } = FORMAT.vocabulary.condition.test.fields;

test.each([
  ['1 + m', ['might', 'min(', 'max(', 'mod(']],
  ['other.m', ['other.might', 'other.maxHp']],
  ['ro', ['roll']],
  ['might', undefined],
  ['1d', undefined],
])('after "%s" come %j', (text, options) => {
  expect(
    completionAt(project, damage, text, text.length)?.options.map(({ value }) => value),
  ).toEqual(options);
});

test.each([
  ['roll * might / other.guard', 'rat', '3 to 9', damage],
  ['roll * might / other.guard', 'troll', '1 to 4', damage],
  ['accuracy - 30 * other.guard', 'troll', '0%', hit],
  ['hero.hp == hero.maxHp', 'rat', 'holds', holds],
  ['1d4 > other.guard', 'rat', 'holds 50% of the time', holds],
])('%s against the %s: %s', (text, monster, words, field) => {
  const odds = oddsBetween(project.bundle, field, parseFormula(text), { hero: '', monster });
  expect(describeOdds(field, odds)).toBe(words);
});

test('a table counts a formula as its mean against the hero', () => {
  const column = columnsOf(project.catalog, 'monsters').find(({ key }) => key === 'damage');
  expect(new Sheet(project.catalog, 'monsters', project.content).amount('troll', column)).toBe(8);
});
