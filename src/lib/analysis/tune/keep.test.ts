import { expect, test } from 'vitest';
import { checked, filesOf, GAME, projectWith } from '../../../../tests/support/projects';
import { parseRange } from './ranges';
import { keepAsDifficulty, keepInPlace } from './keep';

const RATS = 'rat:\n  hp: 4 # weak\n  damage: 1d3\nking: { extends: rat }\n';

function kept(keep, difficulties, lines, difficulty = 'normal', name) {
  const texts = { 'game.yaml': GAME + difficulties, 'monsters/rats.yaml': RATS };
  const overrides = Object.entries(lines).map(([path, value]) => ({ path, value }));
  const written = keep(
    filesOf(projectWith(texts)),
    checked(texts),
    { overrides, difficulty },
    name,
  );
  return Object.fromEntries([...written].map(([path, text]) => [path, text.replace(GAME, '')]));
}

test('on the default difficulty, values go where they are defined', () => {
  const lines = {
    'monsters.rat.hp': { times: 1.5 },
    'monsters.king.accuracy': '35%',
    'hero.hp': 9,
  };
  expect(kept(keepInPlace, '', lines)).toEqual({
    'monsters/rats.yaml':
      'rat:\n  hp: 6 # weak\n  damage: 1d3\nking: { extends: rat, accuracy: 35% }\n',
    'game.yaml': expect.stringMatching(/^hero:.*hp: 9/s),
  });
});

test.each([
  ['a wildcard', 'difficulties:\n  normal: {}\n', 'monsters.*.hp', 'normal'],
  [
    'a value that the difficulty changes',
    'difficulties:\n  normal:\n    monsters.rat.hp: 2\n',
    'monsters.rat.hp',
    'normal',
  ],
  ['another difficulty', 'difficulties:\n  normal: {}\n  hard: {}\n', 'monsters.rat.hp', 'hard'],
])('%s goes into the difficulty', (_, difficulties, path, difficulty) => {
  const texts = kept(keepInPlace, difficulties, { [path]: 7 }, difficulty);
  expect(Object.keys(texts)).toEqual(['game.yaml']);
  expect(
    checked({ 'game.yaml': GAME + texts['game.yaml'], 'monsters/rats.yaml': RATS }).content
      .difficulties[difficulty],
  ).toEqual({ [path]: 7 });
});

test('a new difficulty starts from the one that was tuned, and does not become the default', () => {
  expect(
    kept(
      keepAsDifficulty,
      'difficulties:\n  hard:\n    hero.hp: 5\n',
      { 'monsters.rat.hp': 7 },
      'hard',
      'cruel',
    ),
  ).toEqual({
    'game.yaml':
      'difficulties:\n  hard:\n    hero.hp: 5\n  cruel:\n    hero.hp: 5\n    monsters.rat.hp: 7\n',
  });
  expect(kept(keepAsDifficulty, '', { 'hero.hp': 7 }, 'normal', 'cruel')).toEqual({
    'game.yaml': 'difficulties:\n  normal: {}\n  cruel:\n    hero.hp: 7\n',
  });
  expect(() => kept(keepAsDifficulty, '', {}, 'normal', 'normal')).toThrow(
    'There is a difficulty "normal" already.',
  );
});

test.each([
  ['4..12', { by: 'value', low: 4, high: 12 }],
  ['-3..3', { by: 'value', low: -3, high: 3 }],
  ['0.5..0.9', { by: 'value', low: 0.5, high: 0.9 }],
  ['57%..90%', { by: 'value', low: 0.57, high: 0.9 }],
  ['x0.5..2', { by: 'times', low: 0.5, high: 2 }],
  ['×.5..×2', { by: 'times', low: 0.5, high: 2 }],
  ['+0..5', { by: 'plus', low: 0, high: 5 }],
  ['+-3..+3', { by: 'plus', low: -3, high: 3 }],
  ['4', undefined],
  ['a..b', undefined],
])('the range %s', (text, range) => expect(parseRange(text)).toEqual(range));
