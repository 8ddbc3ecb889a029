import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  csvLayer,
  gidsOf,
  object,
  objectLayer,
  PLAIN,
  tmj,
  tmx,
  tsx,
} from '../../../tests/support/tiled';
import { readMap } from '.';
import { pack } from './codec/gids';

function refusal(text) {
  try {
    readMap(text);
  } catch ({ line, column, message }) {
    return `${line}:${column}: ${message}`;
  }
}

const packed = (compression, data) =>
  tmx(
    `${PLAIN}<layer>\n<data encoding="base64" compression="${compression}">${data}</data></layer>`,
  );
const zeros = (length) => deflateSync(Buffer.alloc(length)).toString('base64');
const LATE = `<tileset firstgid="5" source="a.tsx"/>\n`;

test.each([
  [
    'a Git LFS pointer',
    'version https://git-lfs.github.com/spec/v1\n',
    '1:1: This is not a Tiled map, but a Git LFS pointer to one. Run "git lfs pull".',
  ],
  ['an empty file', ' \n', '1:1: This is not a Tiled map: the file is empty.'],
  ['other text', 'hello', '1:1: This is not a Tiled map.'],
  [
    'a comment before JSON',
    '// Mine\n{"type": "map"}',
    '1:1: This is not a Tiled map: remove what stands before its opening "{".',
  ],
  ['other XML', '<svg/>', '1:1: This is not a Tiled map.'],
  ['other JSON', '{"name": "x"}', '1:1: This is not a Tiled map.'],
  ['a tileset', tsx(), '1:1: This is a Tiled tileset, not a map.'],
  ['TMX cut short', tmx(csvLayer('\n0,0,\n0,0')).slice(0, -26), '4:5: The file ends too soon.'],
  ['JSON cut short', tmj().slice(0, 20), '2:17: The file ends too soon.'],
  [
    'bad XML after cell data',
    tmx(`${csvLayer('0,0,\n0,0')}\n<group></layer>`),
    '5:8: This is not valid XML.',
  ],
  ['bad JSON', '{\n "a": 1\n "b": 2 }', '3:2: This is not valid JSON. Expected "," or "}"'],
  ['a missing size', tmx('', { height: undefined }), '2:1: "height" is missing here.'],
  [
    'a word for a number',
    tmx('<group\n  opacity="half"/>'),
    '4:3: "opacity" must be a number, not "half".',
  ],
  [
    'too few cells',
    tmx(csvLayer('0,0,0')),
    '3:43: This data has 3 cells, but its width and height call for 4.',
  ],
  [
    'too many cells',
    tmj({ layers: [{ type: 'tilelayer', data: [0, 0, 0, 0, 0] }] }),
    '10:16: This data has 5 cells',
  ],
  [
    'no cells in JSON',
    tmj({ layers: [{ type: 'tilelayer', data: [] }] }),
    '8:5: This data has 0 cells',
  ],
  ['a word among cells', tmx(csvLayer('0,0,\n0, 1x')), '4:4: "1x" is not a tile number.'],
  ['a gap among cells', tmx(csvLayer('\n0,,0,0')), '4:3: "" is not a tile number.'],
  [
    'a gid past 32 bits',
    tmx(csvLayer('\n4294967296,0,0,0')),
    '4:1: "4294967296" is not a tile number.',
  ],
  ['a gid and no tileset', tmx(csvLayer('0,0,\n0,3')), '4:3: Tile 3 belongs to no tileset.'],
  [
    'a gid below the first',
    tmx(LATE + objectLayer(object({ gid: 4 }))),
    '4:22: Tile 4 belongs to no tileset.',
  ],
  ['a zlib bomb', packed('zlib', zeros(30e6)), '4:44: This data unpacks to more than its 4 cells.'],
  [
    'a zstd bomb',
    packed('zstd', pack(new Uint32Array(1e6), 'zstd')),
    '4:44: This data unpacks to more than its 4 cells.',
  ],
  ['packed data that is short', packed('zlib', zeros(8)), '4:44: This data has 2 cells'],
  ['damaged packed data', packed('gzip', 'AAAAAAAAAAAA'), '4:44: This gzip data is damaged.'],
  ['bad base64', packed('zlib', '*'), '4:44: This data is not valid base64.'],
  ['an unknown compression', packed('lz4', 'AAAA'), '4:25: "lz4" is not a compression.'],
  ['a vast layer', tmx(csvLayer('0'), { width: 1e6, height: 1e6 }), '3:1: This map is too large'],
  [
    'endless groups',
    tmx('<group>'.repeat(50_000) + '</group>'.repeat(50_000)),
    '1:1: Things are nested too deeply',
  ],
  ['endless lists', `{"a":${'['.repeat(50_000)}`, '1:134: Things are nested too deeply'],
  [
    'entities of its own',
    `<!DOCTYPE map [<!ENTITY a "b">]>\n<map class="&a;"></map>`,
    '2:13: This is not valid XML.',
  ],
])('%s is refused, with its place and cause', (_, text, start) => {
  expect(refusal(text)?.slice(0, start.length)).toBe(start);
});

test.each([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['a blank first line', (text) => `\n${text}`],
  ['single quotes', (text) => text.replaceAll('"', "'")],
  ['cells in CDATA', (text) => text.replace('1,2,', '<![CDATA[1,2,]]>')],
  ['a comment among cells', (text) => text.replace('1,2,', '1,2,<!-- <data> -->')],
  ['letters beyond 16 bits', (text) => text.replace('Ground', '😀😀')],
])('TMX with %s is read', (_, change) => {
  expect(gidsOf(readMap(change(tmx(PLAIN + csvLayer('1,2,2,1')))).layers[0])).toEqual([1, 2, 2, 1]);
});
