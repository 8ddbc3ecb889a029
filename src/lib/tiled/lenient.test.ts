// Odd files that Tiled opens, read as it reads them.
import { expect, test } from 'vitest';
import { checked } from '../../../tests/support/projects';
import { csvLayer, gidsOf, objectLayer, tmx } from '../../../tests/support/tiled';
import { readMap, readTileset, writeMap, writeTileset } from '.';

const inBothFormats = (text) =>
  (['xml', 'json'] as const).map((format) => readMap(writeMap(readMap(text), format)));
const errorsIn = (text) =>
  checked({ 'maps/a.tmx': text }).problems.filter(({ severity }) => severity === 'error');

test.each([
  ['inf', Infinity],
  ['-inf', -Infinity],
  ['nan', NaN],
])('a float property may be %s', (word, value) => {
  const text = tmx(`<properties><property name="f" type="float" value="${word}"/></properties>`);
  for (const map of inBothFormats(text)) {
    expect(map.properties.get('f')).toMatchObject({ type: 'float', value });
    expect(writeMap(map, 'xml')).toContain(`value="${word}"`);
  }
  expect(errorsIn(text)).toEqual([]);
});

test.each([
  '<data/>',
  '<data encoding="csv"/>',
  '<data encoding="base64" compression="zlib">\n</data>',
])('%s is an empty layer', (data) => {
  for (const map of inBothFormats(tmx(`<layer>${data}</layer>`)))
    expect(gidsOf(map.layers[0])).toEqual([0, 0, 0, 0]);
});

test('an image collection needs no tile size, but a sheet does', () => {
  const image = '<image source="a.png" width="8" height="9"/>';
  const withSet = (body) => tmx(`<tileset firstgid="1" name="c">${body}</tileset>`);
  const text = withSet(`<tile id="0">${image}</tile>`);
  for (const map of inBothFormats(text))
    expect(map.tilesets[0].tileset.tiles.get(0).image.width).toBe(8);
  expect(errorsIn(text)).toEqual([]);
  expect(inBothFormats(text)[1].tilesets[0].tileset).toMatchObject({ tileWidth: 8, tileHeight: 9 });
  expect(() => readMap(withSet(image))).toThrow('"tilewidth" is missing here.');
});

test('a switch that is a word in TMX keeps its default', () => {
  for (const map of inBothFormats(tmx(csvLayer('0,0,0,0', { visible: 'false', locked: 'true' }))))
    expect(map.layers[0]).toMatchObject({ visible: true, locked: false });
});

test('repeated ids are told apart for editing, and written as they were', () => {
  const text = tmx(objectLayer('<object id="4"/><object id="4"/>', { id: 7 }).repeat(2));
  const map = readMap(text);
  expect(map.layers.flatMap(({ objects }) => objects.map(({ id }) => id))).toEqual([4, 5, 6, 7]);
  const { layers } = JSON.parse(writeMap(map, 'json'));
  expect(layers.map(({ id, objects }) => [id, ...objects.map(({ id }) => id)])).toEqual([
    [7, 4, 4],
    [7, 4, 4],
  ]);
});

test.each([
  ['<group/><group id="2"/>', [1, 2], [1, 2]],
  ['<group id="1"/><group/>', [1, 2], [1, 1]],
])('in %s, a layer with no id is saved with the one that Tiled gives it', (body, edited, saved) => {
  const map = readMap(tmx(body));
  expect(map.layers.map(({ id }) => id)).toEqual(edited);
  expect(map.nextLayerId).toBe(3);
  const { layers, nextlayerid } = JSON.parse(writeMap(map, 'json'));
  expect([layers.map(({ id }) => id), nextlayerid]).toEqual([saved, 2]);
});

test('a JSON image collection whose tile width is 0 is saved as it was', () => {
  const tiles = [{ id: 0, image: 'a.png', imagewidth: 8, imageheight: 9 }];
  const text = JSON.stringify({ type: 'tileset', name: 'c', tilewidth: 0, tileheight: 9, tiles });
  expect(JSON.parse(writeTileset(readTileset(text), 'json')).tilewidth).toBe(0);
});
