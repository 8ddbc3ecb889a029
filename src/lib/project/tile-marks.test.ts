import { expect, test } from 'vitest';
import { tinyTileset } from '../../../tests/support/tiny-tiled';
import { isSolidTile } from '../content/maps/solid';
import { readTileset, writeTileset } from '../tiled';
import { withSolidTiles } from './tile-marks';

const text = tinyTileset('t.png', '\n <tile id="5" type="wall" probability="0.5"/>');
const painted = (from, ids, isSolid) =>
  writeTileset(withSolidTiles(readTileset(from), ids, isSolid), 'xml');
const solidIn = (from) =>
  [...readTileset(from).tiles.values()].filter(isSolidTile).map((t) => t.id);

test('marking tiles and clearing them again restores the text', () => {
  const marked = painted(text, [7, 1], true);
  expect(solidIn(marked)).toEqual([1, 5, 7]);
  expect(painted(marked, [1, 7], false)).toBe(text);
});

test('a wall that is made open loses its class and nothing else', () => {
  const tile = readTileset(painted(text, [5], false)).tiles.get(5);
  expect(tile).toMatchObject({ class: '', probability: 0.5 });
});
