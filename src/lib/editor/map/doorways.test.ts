import { expect, test } from 'vitest';
import { tiledMapOf } from '../../../../tests/support/drawn';
import { filesOf } from '../../../../tests/support/projects';
import { stoneTileset } from '../../../../tests/support/sheets';
import { readFolder } from '../../../node/folder';
import { solidCells } from '../../content/maps/solid';
import { allLayers, effectiveObjects, readMap, writeMap } from '../../tiled';
import { updateLayer } from '../../tiled/edit/layers';
import { addedIds, changeObjects, moveObjects } from '../../tiled/edit/objects';
import { withDoorways } from './doorways';
import { dropObjects, gameObject } from './game-objects';
import { resolveIn } from './map-file';
import { newMap } from './new-map';
import { terrainsOf } from './terrains';

const FILES = new Map([...readFolder('content/blank'), ...filesOf(stoneTileset())]);
const resolve = (map) => resolveIn(FILES, 'maps/a.tmx', map);
const picture = (map) => solidCells(resolve(map)).grid.toRows('#', '.').join(' ');
const cut = (before, after, ids) =>
  withDoorways(resolve(before), after, ids, terrainsOf(resolve(before).tilesets));

function drop(map, x, y) {
  const added = dropObjects(map, [gameObject(map, { class: 'door' }, { x, y })]);
  return { id: map.nextObjectId, ...cut(map, added, addedIds(map, added)) };
}
const drag = ({ map, id }, x, y) => ({
  id,
  ...cut(map, moveObjects(map, [id], { x: 16 * x, y: 16 * y }), [id]),
});

const mapWith = (body) =>
  readMap(
    `<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16" nextobjectid="9"><tileset firstgid="1" source="../tilesets/stone.tsx"/>${body}</map>`,
  );
const SOLID_TILES = mapWith(
  '<layer id="1" name="All" width="5" height="3"><data encoding="csv">1,1,1,1,1,4,4,4,4,4,2,2,2,2,2</data></layer>',
);
const shapes = (object) => mapWith(`<objectgroup id="1" name="Collision">${object}</objectgroup>`);
const BOX = shapes('<object id="1" x="0" y="16" width="80" height="16"/>');

test.each([
  ['a solid layer', readMap(tiledMapOf('..... ##### .....'))],
  ['solid tiles', SOLID_TILES],
  ['a rectangle', BOX],
  [
    'a turned rectangle',
    shapes('<object id="1" x="80" y="16" width="16" height="80" rotation="90"/>'),
  ],
  [
    'a polygon',
    shapes('<object id="1" x="0" y="16"><polygon points="0,0 80,3 80,14 30,20 0,16"/></object>'),
  ],
  ['a line', shapes('<object id="1" x="0" y="16"><polyline points="2,2 40,14 78,2"/></object>')],
  [
    'a line along the grid',
    shapes('<object id="1" x="0" y="16"><polyline points="0,0 80,0"/></object>'),
  ],
])('a door cuts a wall of %s, and closes the doorway that it leaves for another', (_, map) => {
  const door = drop(map, 1, 1);
  expect(picture(door.map)).toBe('..... #.### .....');
  expect(picture(drag(door, 1, 0).map)).toBe('..... ##.## .....');
  expect(picture(drag(door, 2, 0).map)).toBe('..... ###.# .....');
  expect(picture(drag(door, 0, 1).map)).toBe('..... #.### .....');

  const widened = changeObjects(door.map, [door.id], (one) => ({ ...one, width: 32 }));
  const wide = { ...door, ...cut(door.map, widened, [door.id]) };
  expect(picture(wide.map)).toBe('..... #..## .....');
  expect(picture(drag(wide, 1, 0).map)).toBe('..... ##..# .....');
});

test('a terrain is joined up again, so a door that goes back leaves the map as it was', () => {
  const door = drop(newMap(8, 5, '../tilesets/dungeon.tsx'), 2, 0);
  const moved = drag(door, 3, 0);
  expect(picture(moved.map)).toMatch(/^#####\.## /);
  expect(writeMap(drag(moved, -3, 0).map, 'xml')).toBe(writeMap(door.map, 'xml'));
});

test('a doorway gets a floor where walls and floor share a layer', () => {
  expect(allLayers(drop(SOLID_TILES, 1, 1).map.layers)[0].cells.get(1, 1)).toBe(2);
});

test('a rectangle stays two pieces however often its door moves', () => {
  const { map } = drag(drag(drop(BOX, 1, 1), 1, 0), 1, 0);
  const pieces = effectiveObjects(resolve(map)).filter((one) => !one.class);
  expect(pieces.map(({ x, width }) => [x, width])).toEqual([
    [0, 48],
    [64, 16],
  ]);
});

test.each([
  [updateLayer(SOLID_TILES, 1, { locked: true }), 'The layer "All" is locked'],
  [
    shapes('<object id="1" x="0" y="16" width="80" height="16"><ellipse/></object>'),
    'the round shape at 2, 1',
  ],
])('what cannot be cut is left whole, and named', (map, fault) => {
  const door = drop(map, 1, 1);
  expect(door.fault).toContain(fault);
  expect(picture(door.map)).toBe('..... ##### .....');
});
