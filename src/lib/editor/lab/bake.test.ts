import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { floorsFrom, floorSource } from '../../analysis/floors/sampling';
import { dressCell, saltOf, solidIn } from '../../render/dressing';
import { TILES } from '../../render/dungeon-tiles';
import { writeMap } from '../../tiled';
import { bakedMap } from './bake';

test('a floor in the built-in look is baked with every tile that the player draws', () => {
  const files = readFolder('content/blank');
  const project = { ...checkProject(files), files };
  const floor = floorsFrom(floorSource(project.bundle, project.content, 'cellars'), 1)(1);
  const map = bakedMap(floor, project, 'maps/baked.tmx');
  const everyCell = (tilesAt) =>
    floor.rows.flatMap((row, y) => [...row].map((_, x) => tilesAt(x, y)));
  const baked = everyCell((x, y) =>
    map.layers.flatMap(({ cells }) => (cells?.get(x, y) ? cells.get(x, y) - 1 : [])),
  );
  expect(baked).toEqual(everyCell((x, y) => dressCell(solidIn(floor), x, y, saltOf(floor))));
  expect(baked.flat()).toEqual(expect.arrayContaining([TILES.torch, TILES.moss + 15]));

  const read = checkProject(
    new Map([...files, ...filesOf({ 'maps/baked.tmx': writeMap(map, 'xml') })]),
  );
  expect([read.problems, read.bundle.maps['maps/baked.tmx'].rows]).toEqual([[], floor.rows]);
});
