import { expect, test } from 'vitest';
import { problemsOf } from '../../../../tests/support/projects';

const problemsWith = (generators) =>
  problemsOf({
    'monsters/a.yaml': 'rat:',
    'generators/crypt.yaml': `crypt: { monsters: { table: [rat] } }\n${generators}`,
  }).filter((line) => !line.includes('Nothing uses'));

const CROWDED = 'pit: { width: 8, height: 8, monsters: { count: 200, table: [rat] } }';

test('a generator that no level uses yet is told of its conflicts, without stopping the game', () => {
  expect(problemsWith(CROWDED)).toEqual([
    expect.stringMatching(/2:48: warning: Floor 1 is 8×8 .* Lower monsters.count/),
  ]);
});

test('one that is only extended need not work by itself', () => {
  expect(problemsWith(`${CROWDED}\nhall: { extends: pit, width: 60, height: 40 }`)).toEqual([]);
});

test.each([
  ['roomSize: { min: 12, max: 4 }', 'min is 12 but max is 4'],
  [
    'monsters: { table: [{ ref: rat, minDepth: 5, maxDepth: 2 }] }',
    'minDepth is 5 but maxDepth is 2',
  ],
  ['stages: [{ id: a, minDepth: 3, maxDepth: 1, set: {} }]', 'this applies to no floor'],
])('a range the wrong way round is a warning: %s', (settings, message) => {
  expect(problemsWith(`pit: { ${settings} }\nhall: { extends: pit }`)).toEqual([
    expect.stringMatching(new RegExp(`:2:\\d+: warning: .*${message}`)),
  ]);
});
