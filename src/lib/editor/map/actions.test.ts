import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { blankPicture, stoneTileset } from '../../../../tests/support/sheets';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { writeMap } from '../../tiled';
import { mapFor, sheetsForNewMap } from './actions';

const path = 'maps/new.tmx';

function newMapIn(sample, added) {
  const files = new Map([...readFolder(`content/${sample}`), ...filesOf(added)]);
  const checked = checkProject(files);
  const map = mapFor(checked, {
    path,
    width: 7,
    height: 4,
    sheet: sheetsForNewMap(checked)[0].path,
  });
  const unit = checkProject(
    new Map([...files, ...filesOf({ [path]: writeMap(map, 'xml') })]),
  ).catalog.maps.get(path);
  expect(unit.problems).toEqual([]);
  return { size: map.tileWidth, sheet: map.tilesets[0].source, rows: unit.play.level.rows };
}

const ROOM = ['#######', '#.....#', '#.....#', '#######'];

test("a new map has the cells of the project's own tileset, and its walls", () => {
  expect(newMapIn('blank', stoneTileset(32))).toEqual({
    size: 32,
    sheet: '../tilesets/stone.tsx',
    rows: ROOM,
  });
  expect(newMapIn('blank', stoneTileset(16))).toEqual({
    size: 16,
    sheet: '../tilesets/dungeon.tsx',
    rows: ROOM,
  });
  expect(newMapIn('side-view', {}).sheet).toBe('../tilesets/ground.tsx');
});

test('so it has when the built-in tileset is redrawn larger', () => {
  const text = readFolder('content/blank').get('tilesets/dungeon.tsx').text;
  const larger = text.replace(/tile(width|height)="16"/g, 'tile$1="32"');
  const picture = blankPicture(512, 512);
  const added = { 'tilesets/dungeon.tsx': larger, 'tilesets/dungeon.png': picture };
  expect(newMapIn('blank', added)).toMatchObject({ size: 32, rows: ROOM });
});
