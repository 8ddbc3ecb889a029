import { expect, test } from 'vitest';
import { allLayers, createMap, createTileset, FLIP_VERTICAL, NO_PROPERTIES, withFlags } from '..';
import { readMap, writeMap } from '..';
import { PLAIN, tmx } from '../../../../tests/support/tiled';
import type { Layer, ObjectLayer, ResolvedMap, TileLayer, TilesetReference } from '..';
import {
  addLayer,
  editCells,
  findLayer,
  groupLayer,
  moveLayer,
  stepLayer,
  updateLayer,
} from './layers';
import { addedIds, addToLayers, moveObjects, removeObjects } from './objects';
import { resizeMap } from './resize';
import { adoptGids } from './tilesets';

const empty = createMap({ width: 4, height: 4, tileWidth: 16, tileHeight: 8 });
const map = addLayer(addLayer(empty, 'tiles', 'A'), 'objects', 'B');
const outline = (layers: readonly Layer[]): string =>
  layers
    .map((layer) => (layer.kind === 'group' ? `(${outline(layer.layers)})` : layer.name))
    .join(' ');
const objectsOf = (of: typeof map) => (findLayer(of, 2) as ObjectLayer).objects;
const addObjects = (to, layerId, objects) =>
  addToLayers(
    to,
    objects.map((object) => ({ layerId, object })),
  );
const thing = { id: 0, x: 16, y: 8, properties: NO_PROPERTIES };

test('a new layer goes above the given one, with a name and an id of its own', () => {
  const grown = addLayer(map, 'tiles', 'A', 1);
  expect(outline(grown.layers)).toBe('A A 2 B');
  expect(allLayers(grown.layers).map(({ id }) => id)).toEqual([1, 3, 2]);
});

test('a layer steps into, through and out of a group, and stops at the top', () => {
  let moved = groupLayer(map, 2);
  const seen = [1, 2, 3, 4].map(() => outline((moved = stepLayer(moved, 1, 1)).layers));
  expect(seen).toEqual(['(A B)', '(B A)', '(B) A', '(B) A']);
});

test('edits that change nothing give the same map', () => {
  const grouped = groupLayer(map, 2);
  expect(moveLayer(grouped, 3, 2, 'above')).toBe(grouped);
  expect(updateLayer(grouped, 2, { name: 'B' })).toBe(grouped);
  expect(editCells(grouped, 1, (cells) => cells)).toBe(grouped);
});

test('ids are never reused, and copies point at each other', () => {
  const pointer = {
    ...thing,
    id: 8,
    properties: new Map([['at', { type: 'object', value: 7 } as const]]),
  };
  const two = addObjects(map, 2, [{ ...thing, id: 7 }, pointer]);
  const copied = addObjects(two, 2, objectsOf(two));
  expect(addedIds(two, copied)).toEqual([3, 4]);
  expect(objectsOf(copied).map((one) => one.properties.get('at')?.value)).toEqual([
    undefined,
    1,
    undefined,
    3,
  ]);
  const later = addObjects(removeObjects(copied, [2, 3, 4]), 2, [thing]);
  expect(objectsOf(moveObjects(later, [5], { x: 1, y: 0 }))).toMatchObject([
    { id: 1, x: 16 },
    { id: 5, x: 17 },
  ]);
});

test('resizing moves tiles and objects together, and drops tiles that no longer fit', () => {
  const painted = editCells(addObjects(map, 2, [thing]), 1, (cells) =>
    cells.edit((editor) => [0, 1, 3].forEach((at) => editor.set(at, at, 9))),
  );
  const resized = resizeMap(painted, 2, 5, { x: -1, y: 2 });
  expect((findLayer(resized, 1) as TileLayer).cells.bounds()).toEqual({
    x: 0,
    y: 3,
    width: 1,
    height: 1,
  });
  expect(objectsOf(resized)).toMatchObject([{ x: 0, y: 24 }]);
});

const sheet = createTileset({
  name: 's',
  tileWidth: 8,
  tileHeight: 8,
  image: { source: 'a.png', width: 16, height: 16 },
});
const external = (firstGid: number, path: string) => ({
  firstGid,
  path,
  tileset: sheet,
  reference: { firstGid, source: `../${path}` },
});
const target: ResolvedMap = {
  path: 'maps/b.tmx',
  map: { ...map, tilesets: [external(1, 'tilesets/two.tsx').reference] },
  tilesets: [external(1, 'tilesets/two.tsx')],
  templates: new Map(),
  missing: [],
};

test('tiles from another map bring the tilesets that are lacking, and keep their flips', () => {
  const from = [
    external(1, 'tilesets/one.tsx'),
    external(5, 'tilesets/two.tsx'),
    external(9, 'unused.tsx'),
  ];
  const adopted = adoptGids(target, from, Uint32Array.of(withFlags(2, FLIP_VERTICAL), 0, 6));
  expect([...adopted.gids]).toEqual([withFlags(6, FLIP_VERTICAL), 0, 2]);
  expect(adopted.map.tilesets.slice(1)).toEqual([{ firstGid: 5, source: '../tilesets/one.tsx' }]);
});

test('an embedded tileset still finds its picture from the other map’s folder', () => {
  const reference: TilesetReference = { firstGid: 1, tileset: sheet };
  const from = [{ firstGid: 1, path: 'maps/deep/a.tmx', tileset: sheet, reference }];
  expect(adoptGids(target, from, Uint32Array.of(1)).map.tilesets[1]!.tileset!.image!.source).toBe(
    'deep/a.png',
  );
});

test('what is painted beyond a layer that is smaller than its map is saved', () => {
  const small = '<layer id="1" width="1" height="1"><data encoding="csv">1</data></layer>';
  const wide = { ...readMap(tmx(PLAIN + small)), width: 3, height: 2 };
  const painted = editCells(wide, 1, (cells) => cells.edit((editor) => editor.set(2, 1, 2)));
  const { cells } = findLayer(readMap(writeMap(painted, 'xml')), 1) as TileLayer;
  expect([cells.get(0, 0), cells.get(2, 1)]).toEqual([1, 2]);
});
