import { expect, test } from 'vitest';
import {
  csvLayer,
  object,
  objectLayer,
  PLAIN,
  resolved,
  tmx,
  tsx,
} from '../../../../tests/support/tiled';
import { gameObjects } from './game-objects';
import { solidCells } from './solid';

const rowsOf = (body, size = {}) =>
  solidCells(resolved(tmx(body, size)))
    .grid.toRows('#', '.')
    .join(' ');
const solid = (value) =>
  `<properties><property name="solid" type="bool" value="${value}"/></properties>`;
const FOUR = { width: 4, height: 4 };

test('a tile is solid by its class or its property, flipped or not', () => {
  const tiles = `<tile id="0" class="wall"/><tile id="1">${solid(true)}</tile><tile id="2">${solid(false)}</tile>`;
  expect(rowsOf(tsx(tiles, { firstgid: 1 }) + csvLayer([0x80000001, 2, 3, 4]))).toBe('## ..');
});

test.each([
  [csvLayer('1,0,0,0', { name: 'Collision', visible: 0 }), '#. ..'],
  [csvLayer('1,0,0,0', { name: 'COLLISIONS' }), '#. ..'],
  [csvLayer('1,0,0,0', { name: 'walls', offsetx: 16, offsety: 7 }), '.# ..'],
  [csvLayer('1,0,0,0', { name: 'wallpaper' }), '.. ..'],
  [`<group name="Walls">${csvLayer('1,0,0,0')}</group>`, '#. ..'],
  [csvLayer('1,0,0,0').replace('<data', `${solid(true)}<data`), '#. ..'],
  [objectLayer(object({ width: 32, height: 32 })), '.. ..'],
])('a layer is solid by its name or its property: %s', (layer, rows) => {
  expect(rowsOf(PLAIN + layer)).toBe(rows);
});

test.each([
  ['a rectangle', object({ x: 7, y: 9, width: 18, height: 30 }), '.... ##.. .... ....'],
  ['an ellipse', object({ width: 64, height: 64 }, {}, '<ellipse/>'), '.##. #### #### .##.'],
  ['a capsule', object({ width: 64, height: 32 }, {}, '<capsule/>'), '#### #### .... ....'],
  ['a polygon', object({ x: 16 }, {}, '<polygon points="0,0 40,0 0,40"/>'), '.##. .#.. .... ....'],
  [
    'a turned rectangle',
    object({ x: 32, width: 48, height: 16, rotation: 90 }),
    '.#.. .#.. .#.. ....',
  ],
  [
    'a slanted rectangle',
    object({ x: 2, y: -2, width: 99, height: 6, rotation: 45 }),
    '#... .#.. ..#. ...#',
  ],
  ['a tile object', object({ gid: 1, x: 16, y: 32 }), '.... .#.. .... ....'],
  [
    'a vast rectangle',
    object({ x: -1e12, y: 48, width: 2e12, height: 1e12 }),
    '.... .... .... ####',
  ],
  ['a point', object({ x: 8, y: 8 }, {}, '<point/>'), '.... .... .... ....'],
])('%s covers the cells whose centers it contains', (_, shape, rows) => {
  expect(rowsOf(PLAIN + objectLayer(shape, { name: 'collision' }), FOUR)).toBe(rows);
});

test.each([
  ['a point', object({ type: 'start', x: 31.9, y: 32 }, {}, '<point/>'), [1, 2]],
  ['a rectangle', object({ type: 'start', x: 10, y: 10, width: 48, height: 16 }), [2, 1]],
  ['a tile', object({ class: 'start', gid: 1, x: 16, y: 32 }), [1, 1]],
  ['a turned tile', object({ type: 'start', gid: 1, x: 16, y: 32, rotation: 180 }), [0, 2]],
  [
    'a polygon',
    object({ type: 'start', x: 32 }, {}, '<polygon points="0,0 -20,0 -20,40"/>'),
    [1, 1],
  ],
])('%s stands on the cell under its center, moved by its groups', (_, shape, [x, y]) => {
  const [found] = gameObjects(
    resolved(tmx(`${PLAIN}<group offsetx="16">${objectLayer(shape)}</group>`, FOUR)),
  );
  expect(found.cell).toEqual({ x: x + 1, y });
});
