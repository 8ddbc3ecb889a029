import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { csvLayer, tmx, tsx } from '../../../../tests/support/tiled';
import { checkProject } from '../checker';

const bytes = readFileSync('content/blank/tilesets/dungeon.png');
const LAST = (bytes.readUInt32BE(16) / 16) * (bytes.readUInt32BE(20) / 16);

function problemsWith(art, csv) {
  const map = tmx(`${tsx(art, { firstgid: 1, tilecount: 1 })}\n${csvLayer(csv)}`);
  const files = new Map([...filesOf({ 'a.tmx': map }), ['a.png', { bytes }]]);
  return checkProject(files).catalog.maps.get('a.tmx').problems;
}

test('a tile past the end of its sheet is a warning at its cell, whatever the tile count', () => {
  const sheet = '<image source="a.png"/>';
  expect(problemsWith(sheet, `1,0,${LAST},1`)).toEqual([]);
  expect(problemsWith(sheet, `1,0,${LAST + 1},1`)).toMatchObject([
    { severity: 'warning', line: 4, cell: { x: 0, y: 1 } },
  ]);
});

test('so is a hole in a collection, but not a tile of a set without art', () => {
  const collection = '<tile id="1"><image source="a.png"/></tile>';
  expect(problemsWith(collection, '2,1,2,2')).toMatchObject([{ cell: { x: 1, y: 0 } }]);
  expect(problemsWith('', '2,1,2,2')).toEqual([]);
});
