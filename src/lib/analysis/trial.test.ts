import { expect, test } from 'vitest';
import { checked } from '../../../tests/support/projects';
import { object, objectLayer, tmx } from '../../../tests/support/tiled';
import { trialOf } from './trial';

const MAP = 'maps/a.tmx';
const holding = (type, properties = {}) =>
  tmx(objectLayer(object({ type, x: 1, y: 1 }, properties)));
const game = (levels) => `format: 1\ntitle: T\nlevels: [${levels}]\n`;
const LEVELS = game(`{ id: a, map: ${MAP}, fog: false }, { id: depths, generator: crypt }`);
const trial = (texts) => trialOf(checked(texts), MAP);

test('a level of a valid game is tried in that game', () => {
  const project = checked({ 'game.yaml': LEVELS, [MAP]: holding('start') });
  expect(trialOf(project, MAP)).toEqual({ bundle: project.bundle, level: 'a', blocking: [] });
});

test('a level with no start is tried by itself, with its own settings', () => {
  const { bundle, blocking } = trial({ 'game.yaml': LEVELS, [MAP]: tmx() });
  expect(blocking).toEqual([]);
  expect(bundle.game.levels).toEqual([{ id: 'a', map: MAP, fog: false }]);
});

test('a map in no level is tried by itself, without its exits', () => {
  const { bundle, blocking, level } = trial({ [MAP]: holding('exit', { to: 'depths' }) });
  expect(blocking).toEqual([]);
  expect(bundle.game.levels).toEqual([{ id: level, map: MAP }]);
  expect(bundle.maps[MAP].objects).toEqual([]);
});

test('only errors in what the map uses stop it', () => {
  const texts = {
    'game.yaml': game('{ id: lost, map: maps/lost.tmx }'),
    'monsters/all.yaml': 'rat: { hp: lots and lots }\n',
  };
  expect(trial({ ...texts, [MAP]: tmx() }).blocking).toEqual([]);
  const { blocking } = trial({ ...texts, [MAP]: holding('monster', { ref: 'rat' }) });
  expect(new Set(blocking.map(({ file }) => file))).toEqual(new Set(['monsters/all.yaml']));
});

test.each([
  ['is not orthogonal', tmx('', { orientation: 'isometric' }), 'must be orthogonal'],
  ['lacks a tileset', tmx('<tileset firstgid="1" source="no.tsx"/>'), 'is missing'],
])('a map that %s says so', (_, text, message) => {
  for (const more of [{}, { 'game.yaml': LEVELS }])
    expect(trial({ ...more, [MAP]: text }).blocking).toMatchObject([
      { message: expect.stringContaining(message) },
    ]);
});
