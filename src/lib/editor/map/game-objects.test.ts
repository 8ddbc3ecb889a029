import { expect, test } from 'vitest';
import { readFolder } from '../../../node/folder';
import { cellOfObject } from '../../content/maps/geometry';
import { effectiveObjects } from '../../tiled';
import { dropObjects, gameObject, placeableOf, textProperty } from './game-objects';
import { resolveIn } from './map-file';
import { emptyMap } from './new-map';
import { ownMap } from './own-map';

const FILES = new Map(readFolder('content/puzzle'));
const resolve = (map) => resolveIn(FILES, 'maps/a.tmx', map);
const SOURCE = '../tilesets/icehouse.tsx';
const EMPTY = emptyMap(5, 5, SOURCE, ['Floor']);
const GIDS = { floor: 1, wall: 5, start: 8, stairs: 10, gate: 13 };

test('a tile with the class of an object is placed as one, on its cell and with its properties', () => {
  const gate = gameObject(EMPTY, placeableOf(resolve(EMPTY), GIDS.gate), { x: 2, y: 3 });
  const map = dropObjects(EMPTY, [gate]);
  const [placed] = effectiveObjects(resolve(map));
  expect(placed).toMatchObject({ class: 'door', tile: { gid: GIDS.gate } });
  expect(cellOfObject(map, placed)).toEqual({ x: 2, y: 3 });
  expect(textProperty(placed, 'sealed')).toBe('true');
});

test.each(['floor', 'wall'])('a %s tile stands for no object', (name) => {
  expect(placeableOf(resolve(EMPTY), GIDS[name])).toBeUndefined();
});

test("a new map's start and stairs are the tileset's own", () => {
  const [{ tileset }] = resolve(EMPTY).tilesets;
  const map = ownMap({ width: 9, height: 5, isSideView: false }, SOURCE, tileset);
  expect(
    effectiveObjects(resolve(map)).map((one) => [one.tile.gid, cellOfObject(map, one)]),
  ).toEqual([
    [GIDS.start, { x: 2, y: 2 }],
    [GIDS.stairs, { x: 6, y: 2 }],
  ]);
});
