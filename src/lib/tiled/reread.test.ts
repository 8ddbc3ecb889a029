import { describe, expect, test } from 'vitest';
import { bigMap } from '../../../tests/support/big-map';
import { Cells, readDocument, writeMap } from '.';
import { editCells } from './edit/layers';

const tileLayers = ({ map }) => map.layers.filter(({ kind }) => kind === 'tiles');
const AREA = { x: 0, y: 0, width: 20, height: 20 };

describe.each(['xml', 'json'])('reading %s again', (format) => {
  test.each([
    ['csv', false],
    ['csv', true],
    ['zlib', false],
    ['zlib', true],
  ])('shares only the unchanged layers (%s, infinite: %s)', (encoding, infinite) => {
    const map = bigMap(20);
    const layers = map.layers.map((layer) => ({ ...layer, encoding }));
    const before = readDocument(writeMap({ ...map, layers, infinite }, format));
    const painted = editCells(before.map, tileLayers(before)[1].id, (cells) =>
      cells.edit((editor) => editor.set(3, 4, 0xe0000007)),
    );
    const text = writeMap(painted, format);
    const after = readDocument(text, before);
    const cellsOf = (document) => tileLayers(document).map(({ cells }) => cells.copy(AREA));
    expect(tileLayers(after).map(({ cells }, i) => cells === tileLayers(before)[i].cells)).toEqual([
      true,
      false,
      true,
    ]);
    expect(cellsOf(after)).toEqual(cellsOf({ map: painted }));
    expect(writeMap(after.map, format)).toBe(text);
  });

  test('still finds a tile whose tileset has gone', () => {
    const before = readDocument(writeMap(bigMap(20), format));
    const text = writeMap({ ...before.map, tilesets: [] }, format);
    expect(() => readDocument(text, before)).toThrow(/belongs to no tileset/);
  });
});

test('the distinct gids of cells include those that share a low byte', () => {
  const gids = Uint32Array.of(1, 257, 0, 1, 256, 0x80000001);
  const cells = Cells.from({ x: -2, y: 0, width: 6, height: 1 }, gids);
  expect(cells.distinct()).toEqual(new Set([1, 257, 256, 0x80000001]));
});
