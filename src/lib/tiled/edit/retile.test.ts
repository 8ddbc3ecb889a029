import { expect, test } from 'vitest';
import { tinyTileset } from '../../../../tests/support/tiny-tiled';
import { effectiveObjects, findTile, FLIP_HORIZONTAL, flagsOf, gidSpan } from '..';
import { readMap, readTileset, resolveMap, writeMap } from '..';
import { withCellSize } from './cell-size';
import { moveToLayer, restackObjects } from './objects';
import { tilesOutside } from './resize';
import { countTiles, removeTileset, replaceTile, replaceTileset } from './retile';

const SHEET = tinyTileset('x.png', '<tile id="2" type="door"/>');
const sheetAt = (path) => readTileset(path === 'big.tsx' ? SHEET.replace('"32"', '"64"') : SHEET);
const resolve = (map) =>
  resolveMap(readMap(writeMap(map, 'xml')), 'm.tmx', { has: () => true, tileset: sheetAt });
const spanOf = ({ tileset }) => gidSpan(tileset);

const MAP = resolve(
  readMap(`<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="a.tsx"/><tileset firstgid="9" source="b.tsx"/>
 <layer id="1" width="4" height="1"><data encoding="csv">1,${FLIP_HORIZONTAL + 2},2,10</data></layer>
 <objectgroup id="2" offsetx="16"><object id="1" gid="2" x="0" y="16"/><object id="2" gid="3" x="16" y="16"/></objectgroup>
 <objectgroup id="3"/>
</map>`),
);
const [A, B] = MAP.tilesets;
const BIG = { path: 'big.tsx', tileset: sheetAt('big.tsx'), reference: { source: 'big.tsx' } };

/** The cells and then the objects, as they are once saved and read again. */
function tilesOf(map) {
  const { tilesets, map: read } = resolve(map);
  const gids = [...read.layers[0].cells.copy({ x: 0, y: 0, width: 4, height: 1 })];
  return [...gids, ...read.layers[1].objects.map(({ gid = 0 }) => gid)]
    .map((gid) => {
      const tile = findTile(tilesets, gid);
      return tile ? `${flagsOf(gid) ? '~' : ''}${tile.from.path.slice(0, -4)}${tile.id}` : '-';
    })
    .join(' ');
}

test('a tile is replaced in cells and objects, keeps its flips, and brings its tileset', () => {
  const old = { from: A, id: 1 };
  expect(countTiles(MAP, A, (id) => id === 1)).toBe(3);
  expect(tilesOf(replaceTile(MAP, old, { from: B, id: 5 }, spanOf))).toBe('a0 ~b5 b5 b1 b5 a2');
  expect(tilesOf(replaceTile(MAP, old, { from: BIG, id: 15 }, spanOf))).toBe(
    'a0 ~big15 big15 b1 big15 a2',
  );
  expect(replaceTile(MAP, { from: A, id: 7 }, { from: BIG, id: 0 }, spanOf)).toBe(MAP.map);
});

test('a larger tileset takes no tiles from the next, and one that the map has is not added twice', () => {
  const larger = replaceTileset(MAP, A, BIG, spanOf);
  expect(tilesOf(larger)).toBe('big0 ~big1 big1 b1 big1 big2');
  expect(larger.tilesets.map(({ firstGid }) => firstGid)).toEqual([1, 17]);
  const merged = replaceTileset(MAP, A, B, spanOf);
  expect([tilesOf(merged), merged.tilesets.length]).toEqual(['b0 ~b1 b1 b1 b1 b2', 1]);
});

test('a tileset is removed with its tiles, and a door that it pictured stays where it was', () => {
  const map = removeTileset(MAP, A, spanOf);
  expect([tilesOf(map), map.tilesets.length]).toEqual(['- - - b1 -', 1]);
  expect(effectiveObjects(resolve(map))).toMatchObject([{ class: 'door', x: 32, y: 0, width: 16 }]);
});

test('objects stay on their cells when the cells change size', () => {
  const [, door] = effectiveObjects(resolve(withCellSize(MAP, { tileWidth: 32, tileHeight: 8 })));
  expect(door).toMatchObject({ x: 64, y: 8, width: 32, height: 8 });
  expect(withCellSize(MAP, MAP.map)).toBe(MAP.map);
});

test('objects are restacked, and keep their place on another layer', () => {
  const places = (map) => effectiveObjects(resolve(map)).map(({ object, x }) => [object.id, x]);
  const swapped = [
    [2, 32],
    [1, 16],
  ];
  expect(places(restackObjects(MAP.map, [1], 'front'))).toEqual(swapped);
  expect(restackObjects(MAP.map, [1], 'back')).toBe(MAP.map);
  expect(places(moveToLayer(MAP.map, [1], 3))).toEqual(swapped);
});

test('the tiles that a resize would cut off are counted', () => {
  expect(tilesOutside(MAP.map, { x: 1, y: 0, width: 2, height: 5 })).toBe(2);
});
