import { expect, test } from 'vitest';
import { checked } from '../../../../tests/support/projects';
import { csvLayer, object, objectLayer, PLAIN, tmx } from '../../../../tests/support/tiled';
import { effectiveObjects } from '../../tiled';
import { withField } from './set-field';

const GAME = `format: 1
title: T
levels: [{ id: a, map: maps/a.tmx }, { id: deep-cave, map: maps/Deep Cave.tmx }]
classes:
  - { class: warp, is: exit, properties: { to: dest_map, toX: dest_x } }
  - { class: event, reads: 'go {to},{toX},{toY}', is: exit }
  - { class: mob, is: monster, properties: { ref: name } }`;
const DOOR = { name: 'door', type: 'class', members: [{ name: 'sealed', value: true }] };

/** The object's stored properties, once the field has been set. */
function set(type, properties, key, value) {
  const placed = objectLayer(object({ type, name: 'Rat', x: 0, y: 0 }, properties));
  const { catalog } = checked({
    'game.yaml': GAME,
    'maps/a.tmx': tmx(PLAIN + csvLayer('1,1,1,1') + placed),
    'a.tiled-project': JSON.stringify({ propertyTypes: [DOOR] }),
  });
  const { resolved } = catalog.maps.get('maps/a.tmx');
  const property = value === undefined ? undefined : { type: 'string', value };
  const result = withField(resolved, effectiveObjects(resolved)[0], key, property);
  return Object.fromEntries([...result.properties].map(([name, one]) => [name, one.value]));
}

test.each([
  ['warp', { DEST_MAP: 'a' }, 'to', 'deep-cave', { DEST_MAP: 'Deep Cave' }],
  ['warp', { dest_map: 'm/a.tmx', to: 'a' }, 'to', 'deep-cave', { dest_map: 'm/Deep Cave.tmx' }],
  ['warp', {}, 'toX', '7', { dest_x: '7' }],
  ['warp', { dest_x: '3' }, 'toX', undefined, { dest_x: '' }],
  ['event', { act: 'go a.tmx, 1,2,0.3' }, 'toX', '10', { act: 'go a.tmx, 10,2,0.3' }],
  ['event', { act: 'go a.tmx,1,2' }, 'to', 'deep-cave', { act: 'go Deep Cave.tmx,1,2' }],
  ['event', { act: 'go a.tmx,1,2', toX: '' }, 'toX', '5', { act: 'go a.tmx,5,2' }],
])('a %s with %j gets %s: %s in its own terms', (type, properties, key, value, stored) => {
  expect(set(type, properties, key, value)).toEqual(stored);
});

test('what their terms cannot say is set under our name', () => {
  const act = 'go a.tmx,1,2';
  expect(set('event', { act }, 'toX', '-')).toEqual({ act, toX: '-' });
  expect(set('event', { act }, 'at', 'gate')).toEqual({ act, at: 'gate' });
  expect(set('mob', {}, 'ref', 'bat')).toEqual({ ref: 'bat' });
});

test("a field is cleared even if its class's default would come back", () => {
  expect(set('door', {}, 'sealed', undefined)).toEqual({ sealed: false });
  expect(set('door', { key: 'gem' }, 'key', undefined)).toEqual({});
});
