import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problemsOf } from '../../../tests/support/projects';

test.each([
  ['enemies/a.yaml', 'rat:', 'Move it into monsters/.'],
  ['hero/a.yaml', 'knight: { hp: 9 }', 'Move it into heroes/.'],
  ['data/Items.yml', 'cup:', 'Move it into items/.'],
  ['act-2/crypt.yaml', 'rat: { hp: 4, damage: 1d3 }', 'Move it into monsters/.'],
  ['stuff.yaml', 'cap: { name: Cap, slot: head }', 'Move it into items/.'],
  ['difficulties.yaml', 'hard: {}', 'Write what it holds under "difficulties" in game.yaml.'],
  ['monsters/a.yaml.txt', 'rat:', 'Its name must end in .yaml.'],
])('%s is said not to be read', (path, text, advice) => {
  expect(problemsOf({ [path]: text })).toEqual([
    `${path}:1:1: warning: This file is not read. ${advice}`,
  ]);
});

test('other programs’ files are left alone', () => {
  const files = {
    'docker-compose.yml': 'services:\n  web: { image: nginx }\n',
    'ci/deploy.yaml': 'job: { name: Deploy, steps: [a], rules: [] }',
    'broken.yaml': '[',
    'art/unused.png': 'no picture',
    'monsters/notes.txt': 'Ideas',
  };
  expect(problemsOf(files)).toEqual([]);
});

test.each([
  ['version https://git-lfs.github.com/spec/v1\n', 'This is a Git LFS pointer'],
  ['<html>Not found</html>', 'This file is not a PNG'],
])('a picture that is none is an error (%#)', (text, cause) => {
  const tileset = '<tileset tilewidth="8" tileheight="8"><image source="a.png"/></tileset>';
  expect(problemsOf({ 'tilesets/a.tsx': tileset, 'tilesets/a.png': text })).toEqual([
    expect.stringContaining(`tilesets/a.png:1:1: error: ${cause}`),
  ]);
});

test.each([
  ['png', readFileSync('content/blank/tilesets/dungeon.png'), 33],
  ['gif', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'), 20],
  ['webp', readFileSync('docs/images/paper-trail.webp'), 200],
])('a %s that is cut short is an error', (ending, bytes, length) => {
  const problemsWith = (picture) =>
    problemsOf({
      'sprites/a.yaml': `a: { picture: sprites/a.${ending}, frame: { width: 1, height: 1 } }`,
      [`sprites/a.${ending}`]: picture,
    }).join();
  expect(problemsWith(Buffer.concat([bytes, Buffer.from('more')]))).not.toContain('error');
  expect(problemsWith(bytes.subarray(0, length))).toContain('error: This picture is cut short');
});

test.each([
  ['terain', [/:3:\d+: warning: "terain" .* layer "Ice". Did you mean "terrain"\?/]],
  ['Solid', [/Did you mean "solid"\?/]],
  ['then', []],
  ['depth', []],
])('a layer with the property %s gives %s', (name, warnings) => {
  const map = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<layer name="Ice" width="1" height="1"><properties>
<property name="${name}" value="ice"/></properties><data encoding="csv">0</data></layer></map>`;
  expect(problemsOf({ 'maps/a.tmx': map })).toEqual(
    warnings.map((one) => expect.stringMatching(one)),
  );
});

test('undo and par are warned of in a side view', () => {
  const levels = 'levels: [{ id: a, map: maps/a.tmx, par: 3 }]';
  const game = `format: 1\ntitle: A\nmovement: side\ncombat: battle\nundo: true\n${levels}`;
  expect(problemsOf({ 'game.yaml': game }).filter((one) => one.includes('side view'))).toEqual([
    expect.stringContaining(':5:1: warning: "undo" does nothing'),
    expect.stringContaining('warning: "par" does nothing'),
  ]);
});

function problemsOn(name, properties) {
  const written = Object.entries(properties).map(
    ([key, value]) => `\n<property name="${key}" value="${value}"/>`,
  );
  const map = `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8"><objectgroup>
<object id="1" type="${name}" x="8" y="8" width="8" height="8"><properties>${written.join('')}</properties></object>
</objectgroup></map>`;
  return problemsOf({ 'maps/a.tmx': map, 'monsters/a.yaml': 'rat:', 'items/a.yaml': 'cup:' });
}

test.each([
  ['dor', {}, /:2:\d+: warning: The class "dor" .* Did you mean "door"\?/],
  ['stair', {}, /:2:\d+: warning: .* Did you mean "stairs"\?/],
  ['Door', {}, /Did you mean "door"\?/],
  ['enemy', { ref: 'rat' }, /Its "ref" needs "monster", "npc" or "item"/],
  ['monster', { ref: 'rat', hp: 9 }, /:4:\d+: warning: "hp" does nothing .* "override"/],
  ['item', { ref: 'cup', slot: 'head' }, /"slot" does nothing .* in items\//],
  ['area', { encounters: 'rat' }, /:3:\d+: warning: "encounters" .* on the level, in game.yaml/],
  ['stairs', { key: 'cup' }, /belongs to the class "door" or "chest"/],
])('an object of class %s with %j is warned of', (name, properties, warning) => {
  expect(problemsOn(name, properties)).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['star', { points: 5 }],
  ['lock', {}],
  ['camera', { hp: 3, key: 'a' }],
  ['door', { sound: 'creak.wav', color: 'red', description: 'Mine' }],
])('an object of class %s with %j is left alone', (name, properties) => {
  expect(problemsOn(name, properties)).toEqual([]);
});
