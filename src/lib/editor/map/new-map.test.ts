import { expect, test } from 'vitest';
import { readFolder } from '../../../cli/folder';
import { checkProject } from '../../content/checker';
import { textFile } from '../../content/encoding';
import { writeMap } from '../../tiled';
import { newMap } from './new-map';
import { freeCell, unreachableMask } from './reach';

const PATH = 'maps/entrance.tmx';

function checked(width: number, height: number) {
  const text = writeMap(newMap(width, height, '../tilesets/dungeon.tsx'), 'xml');
  const { problems, catalog } = checkProject(
    new Map(readFolder('content/blank')).set(PATH, textFile(text)),
  );
  return { problems, play: catalog.maps.get(PATH)!.play! };
}

test.each([
  [5, 5],
  [7, 5],
  [24, 16],
])('a new %i×%i map is a walled room with no problems', (width, height) => {
  const { problems, play } = checked(width, height);
  expect(problems).toEqual([]);
  expect(play.solid.grid.openCells()).toHaveLength((width - 2) * (height - 2));
  expect(unreachableMask(play)).not.toContain(1);
});

test('a thing is placed only where it can be reached and nothing else is', () => {
  const { play } = checked(5, 5);
  const { grid } = play.solid;
  grid.blocked.fill(1);
  for (const [x, y] of [
    [1, 2],
    [3, 2],
    [3, 3],
  ] as const)
    grid.blocked[grid.cellAt({ x, y })] = 0;
  expect(freeCell(play)).toBeUndefined();
  expect(unreachableMask(play).filter(Boolean)).toHaveLength(2);
  grid.blocked[grid.cellAt({ x: 1, y: 1 })] = 0;
  expect(freeCell(play)).toEqual({ x: 1, y: 1 });
});
