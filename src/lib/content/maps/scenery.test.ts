import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFolder } from '../../../node/folder';
import { packCells, unpackCells, withPicturesOnce, withPicturesShared } from '../../model/scenery';
import { readMap, resolveMap } from '../../tiled';
import { checkProject } from '../checker';
import { sceneryOf } from './scenery';

const SHEET = { bytes: readFileSync('content/blank/tilesets/dungeon.png') };
const layer = (gids: string, attributes = '') =>
  `<layer id="1" width="2" height="1" ${attributes}><data encoding="csv">${gids}</data></layer>`;

function scenery(layers: string, image = '<image source="a.png" width="32" height="32"/>') {
  const map =
    readMap(`<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="a" tilewidth="16" tileheight="16">${image}</tileset>${layers}</map>`);
  const resolved = resolveMap(map, 'maps/a.tmx', { read: () => undefined });
  return sceneryOf(resolved, (path) => (path === 'maps/a.png' ? SHEET : undefined));
}

test('cells come back from being packed', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 0, 1, 0x80000001)), (list) => {
      const gids = Uint32Array.from(list);
      expect(unpackCells(packCells(gids), gids.length)).toEqual(gids);
    }),
  );
});

test('only the tiles in use are kept, cut by the picture’s true size', () => {
  expect(scenery(layer('6,2147483654'))!.tiles).toEqual({
    6: { picture: 'maps/a.png', x: 80, y: 0, width: 16, height: 16 },
  });
});

test('a map with no art to show has no scenery, so that it is dressed instead', () => {
  expect(scenery(layer('1,1'), '')).toBeUndefined();
  expect(scenery(layer('1,1'), '<image source="lost.png"/>')).toBeUndefined();
  expect(scenery(layer('1,1', 'visible="0"'))).toBeUndefined();
});

test('a group passes on its offset, opacity and tint', () => {
  const own = 'offsetx="1" opacity="0.5" tintcolor="#ff00ffff"';
  const { layers } = scenery(
    `<group id="2" offsetx="2" opacity="0.5" tintcolor="#ff00ff">${layer('1,1', own)}</group>`,
  )!;
  expect(layers).toMatchObject([{ offset: [3, 0], opacity: 0.25, tint: [0, 0, 1, 1] }]);
});

test('a door drawn as a tile keeps its art, and a monster’s tile is left to play', () => {
  const objects = `<objectgroup id="2"><object id="1" type="door" gid="3" x="16" y="16"/>
    <object id="2" type="monster" gid="4" x="0" y="16"/></objectgroup>`;
  const { layers } = scenery(layer('1,1') + objects)!;
  expect(layers[1]).toMatchObject({ props: [{ fixture: 1, x: 16, top: -16, art: { x: 32 } }] });
});

test('a picture that two maps show is written out once', () => {
  const maps = {
    a: { scenery: scenery(layer('1,1')) },
    b: { scenery: scenery(layer('2,2')) },
    c: {},
  };
  const written = JSON.stringify(withPicturesOnce(maps));
  expect(written.match(/data:image/g)).toHaveLength(1);
  expect(withPicturesShared(JSON.parse(written))).toEqual(maps);
});

test('the starter project checks clean, and its level has art', () => {
  const { problems, bundle } = checkProject(readFolder('content/blank'));
  expect(problems).toEqual([]);
  expect(Object.keys(bundle.maps['maps/entrance.tmx']!.scenery!.pictures)).toEqual([
    'tilesets/dungeon.png',
  ]);
});

test('a fixture whose tile names a switchedTile has art for both of its states', () => {
  const tile = `<image source="a.png" width="32" height="32"/>
    <tile id="0"><properties><property name="switchedTile" type="int" value="2"/></properties></tile>`;
  const doors = [1, 2].map((gid) => `<object id="${gid}" type="door" gid="${gid}" x="0" y="16"/>`);
  const { layers } = scenery(`${layer('1,1')}<objectgroup>${doors.join('')}</objectgroup>`, tile);
  expect(layers[1].props.map(({ switchedArt }) => switchedArt?.x)).toEqual([32, undefined]);
});

test('a block is drawn over a plate on its layer, even one that lies farther down', () => {
  const objects = ['block', 'plate'].map(
    (type, i) => `<object id="${i + 1}" type="${type}" gid="1" x="0" y="${16 + i}"/>`,
  );
  const { layers } = scenery(`${layer('1,1')}<objectgroup>${objects.join('')}</objectgroup>`);
  expect(layers[1].props.map(({ fixture }) => fixture)).toEqual([2, 1]);
});
