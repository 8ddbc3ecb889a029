import { expect, test } from 'vitest';
import { playing } from '../../../../tests/support/boards';
import { tiledMapOf } from '../../../../tests/support/drawn';
import { checked, problemsOf } from '../../../../tests/support/projects';
import { writeMap } from '../../tiled';
import { linked, unlinked, withArrival } from './exits';

const ROOM = tiledMapOf('##### #@.># #####', { '>': { class: 'stairs', name: 'down' } });
const GAME = 'format: 1\ntitle: T\nlevels: [{ id: a, map: a.tmj }, { id: b, map: b.tmj }]';

function project(maps = new Map()) {
  const written = [...maps].map(([path, { map }]) => [path, writeMap(map, 'json')]);
  const files = { 'game.yaml': GAME, 'a.tmj': ROOM, 'b.tmj': ROOM, ...Object.fromEntries(written) };
  const { catalog, problems, bundle } = checked(files);
  expect(problems).toEqual([]);
  return { bundle, a: catalog.maps.get('a.tmj'), b: catalog.maps.get('b.tmj') };
}

const { a, b } = project();
const end = (level, { resolved }, x, y) => ({ level, place: { resolved, cell: { x, y } } });

function walk({ bundle }, actions) {
  const { level, hero } = playing(bundle).play(actions);
  return `${level} ${hero.x},${hero.y}`;
}

test('a link with a way back is walked there and back, through the doorways that it cuts', () => {
  const both = project(linked(end('a', a, 1, 0), end('b', b, 2, 2), true));
  expect([walk(both, 'n'), walk(both, 'n n s')]).toEqual(['b 2,2', 'a 1,0']);

  const oneWay = project(
    new Map([
      ['a.tmj', { map: both.a.resolved.map }],
      ['b.tmj', { map: unlinked(both.b.resolved, both.b.play, 'a', new Set(['to-a'])) }],
    ]),
  );
  expect(walk(oneWay, 'n n s')).toBe('b 2,2');
});

test('a one-way link arrives on its cell, by the name of what stands there if that is its own', () => {
  expect(walk(project(linked(end('a', a, 2, 1), end('b', b, 2, 1), false)), 'e')).toBe('b 2,1');
  expect(withArrival(b.resolved, { x: 3, y: 1 }, 'x')).toEqual({
    map: b.resolved.map,
    name: 'down',
  });
  expect(withArrival(b.resolved, { x: 2, y: 1 }, 'down').name).toBe('down-2');
});

test('an exit whose `at` could mean two objects is a warning, unless they are leaves of one gate', () => {
  const exit = tiledMapOf('#@e#', { e: { class: 'exit', to: 'b', at: 'in' } });
  const withTwo = (name) =>
    problemsOf({
      'game.yaml': GAME,
      'a.tmj': exit,
      'b.tmj': tiledMapOf('#xx>#', { x: { class: name, name: 'in' } }),
    });
  expect(withTwo('checkpoint')).toEqual([
    expect.stringContaining('warning: 2 objects in b.tmj are named "in".'),
  ]);
  expect(withTwo('door')).toEqual([]);
});
