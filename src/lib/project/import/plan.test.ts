import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { tinyMap as map, tinyTileset as tileset } from '../../../../tests/support/tiny-tiled';
import { editsOf, planImport } from './plan';

const planOf = (dropped, project = {}, replacing = []) =>
  planImport(filesOf(project), filesOf(dropped), new Set(replacing));
const actionsOf = ({ files }) => Object.fromEntries(files.map((one) => [one.path, one.action]));
const loose = { 'a.tmx': map('../art/t.tsx'), 't.tsx': tileset('img/t.png'), 't.png': 'one' };
const placed = {
  'maps/a.tmx': loose['a.tmx'],
  'art/t.tsx': loose['t.tsx'],
  'art/img/t.png': 'one',
};

test('loose files go where their references point, and keep their bytes', () => {
  expect(new Map(editsOf(planOf(loose)))).toEqual(filesOf(placed));
});

test.each(['../../../t.tsx', 'C:\\Art\\T.TSX', '/home/a &amp; b/t.tsx', '.hidden/t.tsx'])(
  'of a map that names %s, only that reference changes',
  (source) => {
    const edits = new Map(editsOf(planOf({ ...loose, 'a.tmx': map(source) })));
    expect(edits.get('maps/a.tmx').text).toBe(map('../tilesets/t.tsx'));
    expect(edits.has('tilesets/img/t.png')).toBe(true);
  },
);

test('a JSON reference is found however its slashes are escaped', () => {
  const json = (image) =>
    `{ "type":"tileset", "name":"t", "tilewidth":8, "tileheight":8,\r\n "image" : "${image}" }`;
  const edits = new Map(editsOf(planOf({ 't.tsj': json('..\\/..\\/t.png'), 't.png': 'one' })));
  expect(edits.get('tilesets/t.tsj').text).toBe(json('t.png'));
});

test('a map keeps as many of its folders as its references climb', () => {
  const plan = planOf({ 'game/east/a.tmx': map('../../t.tsx'), 't.tsx': tileset('t.png') });
  expect(actionsOf(plan)).toEqual({ 'maps/east/a.tmx': 'add', 't.tsx': 'add' });
  expect(plan.missing).toEqual([{ kind: 'picture', written: 't.png', owner: 't.tsx' }]);
});

test('of two files with one name, the one in the named folder is meant', () => {
  const plan = planOf({ 't.tsx': tileset('/x/snow/t.png'), 'sand/t.png': '1', 'snow/t.png': '2' });
  expect(plan.files.find(({ path }) => path === 'tilesets/t.png').from).toBe('snow/t.png');
});

test('files that come later are met by the maps that miss them', () => {
  const later = { 't.tsx': loose['t.tsx'], 't.png': 'one' };
  expect(actionsOf(planOf(later, { 'maps/a.tmx': loose['a.tmx'] }))).toEqual({
    'art/t.tsx': 'add',
    'art/img/t.png': 'add',
  });
  expect(actionsOf(planOf(later, { 'maps/a.tmx': map('/t.tsx') }))['maps/a.tmx']).toBe('repoint');
});

test('the same files a second time change nothing', () => {
  expect(editsOf(planOf(loose, placed))).toEqual([]);
});

test('a different file is replaced only when asked, even by a changed reference', () => {
  const repainted = { ...loose, 't.png': 'two' };
  expect(actionsOf(planOf(repainted, placed))).toEqual({
    'maps/a-2.tmx': 'add',
    'art/t-2.tsx': 'add',
    'art/img/t-2.png': 'add',
  });
  const edits = editsOf(planOf(repainted, placed, ['t.png']));
  expect(edits.map(([path]) => path)).toEqual(['art/img/t.png']);
});

test('bad files are left out with their place, and foreign ones by name', () => {
  const plan = planOf({ 'a.tmx': '<map>\n<layer', 'b.tmx': 'hello', 'c.json': '{}' });
  expect(plan.broken.map(({ path, error }) => `${path}:${error.line}`)).toEqual([
    'a.tmx:2',
    'b.tmx:1',
  ]);
  expect([plan.files, plan.ignored]).toEqual([[], ['c.json']]);
});
