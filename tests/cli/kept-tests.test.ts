import { expect, test } from 'vitest';
import { folderWith, textsIn } from '../support/cli';
import { delvewright } from '../support/in-process';
import { GAME, projectWith } from '../support/projects';

const FILE = 'tests/drink.replay.json';
const replay = {
  format: 1,
  engine: 1,
  content: '',
  opening: { seed: 1 },
  actions: '!give:tonic wait use:tonic',
};

function project() {
  const folder = folderWith(
    projectWith({
      'game.yaml': `${GAME}hero: { items: [tonic] }\n`,
      'items/a.yaml': 'tonic: { rules: [{ on: use, do: [{ flag: drunk }] }] }\n',
      [FILE]: JSON.stringify(replay),
    }),
  );
  expect(delvewright('test', folder, '--update').status).toBe(0);
  return folder;
}

test('a test passes until an edit changes its course, and then names the turn', () => {
  const folder = project();
  expect(delvewright('test', folder).stdout).toBe(`ok      ${FILE}\n1 test, 0 failed.\n`);
  delvewright('set', `${folder}/items/a.yaml`, 'tonic.rules.0.do', '[{ give: tonic }]');
  const { status, json } = delvewright('test', folder, '--json');
  expect([status, json()]).toMatchObject([1, { failed: 1, tests: [{ file: FILE, turn: 2 }] }]);
});

test('a rename reaches into tests, so that they go on passing', () => {
  const folder = project();
  delvewright('rename', folder, 'items.tonic', 'brew');
  delvewright('rename', folder, 'flags.drunk', 'merry');
  expect(JSON.parse(textsIn(folder)[FILE])).toMatchObject({
    actions: '!give:brew wait use:brew',
    expected: { items: ['brew'], flags: { merry: 1 } },
  });
  expect(delvewright('test', folder).status).toBe(0);
});

test('a damaged test fails with its reason, and is left as it is', () => {
  const folder = folderWith(projectWith({ [FILE]: '{ "format": 1,' }));
  const { status, stdout } = delvewright('test', folder, '--update');
  expect([status, stdout]).toEqual([1, expect.stringContaining('cut short')]);
  expect(textsIn(folder)[FILE]).toBe('{ "format": 1,');
});
