import { expect, test } from 'vitest';
import { checked } from '../../../../tests/support/projects';
import { completionsAt } from './complete';

const project = checked({ 'monsters/a.yaml': 'rat:\nbat:\n', 'items/a.yaml': 'crown:\n' });

function offered(file, marked) {
  const { options } = completionsAt(file, marked.replace('|', ''), marked.indexOf('|'), project);
  return options.map(({ value }) => value);
}

test('a new line offers the fields that are not set yet', () => {
  const fields = offered('monsters/a.yaml', 'bad: [\nrat:\n  hp: 1\n  d|\n  xp: 2\n');
  expect(fields).toContain('damage');
  expect(fields).not.toContain('hp');
});

test.each([
  ['monsters/a.yaml', 'king:\n  extends: r|', 'rat'],
  ['monsters/a.yaml', 'king:\n  drops: [|]', 'crown'],
  ['monsters/a.yaml', 'king: { drops: [{ item: crown, ch| }] }', 'chance'],
  ['monsters/a.yaml', 'king:\n  behavior:\n    - |', 'chase'],
  ['monsters/a.yaml', 'king:\n  hp: { t| }', 'times'],
  ['game.yaml', 'title: A\nle|', 'levels'],
  ['game.yaml', 'levels:\n  - |', 'generator'],
  ['game.yaml', 'difficulties:\n  hard:\n    monsters.*.h|', 'monsters.*.hp'],
])('%s at %j offers %s', (file, marked, wanted) => {
  expect(offered(file, marked)).toContain(wanted);
});

test('a comment offers nothing', () => {
  expect(offered('monsters/a.yaml', 'rat:\n  # h|')).toEqual([]);
});

test.each([
  ['monsters/a.yaml', 'king:\n  damage: 1d4 + other.ar|', 'other.armor'],
  ['monsters/a.yaml', 'king:\n  rules: [{ on: turn, if: [{ test: 2*hero.ma| }] }]', 'hero.maxHp'],
  ['items/a.yaml', 'crown:\n  bonus: { armor: item.c| }', 'item.charges'],
])('a formula in %s is offered names: %j', (file, marked, name) => {
  expect(offered(file, marked)).toEqual([name]);
});
