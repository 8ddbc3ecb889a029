import { expect, test } from 'vitest';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { textFile } from '../../content/encoding';
import { Game } from '../../engine';
import { startGame, step } from '../../engine/core/step';
import { KEYS } from '../../physics/body';
import { writeMap } from '../../tiled';
import { newMap, newSideMap } from './new-map';
import { freeCell, unreachableMask } from './reach';

const PATH = 'maps/entrance.tmx';

function checked(width: number, height: number) {
  const text = writeMap(newMap(width, height, '../tilesets/dungeon.tsx'), 'xml');
  const { problems, catalog } = checkProject(
    new Map(readFolder('content/blank')).set(PATH, textFile(text)),
  );
  return { problems, play: catalog.maps.get(PATH)!.play! };
}

function checkedSideView(width: number, height: number) {
  const map = writeMap(newSideMap(width, height, '../tilesets/dungeon.tsx'), 'xml');
  const game = `{ format: 1, title: T, movement: side, combat: battle, hero: { hp: 5 }, levels: [{ id: a, map: ${PATH} }] }`;
  return checkProject(
    new Map(readFolder('content/blank')).set(PATH, textFile(map)).set('game.yaml', textFile(game)),
  );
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

test.each([
  [4, 4],
  [24, 16],
])('a new %i×%i side-view map is won by walking across it', (width, height) => {
  const { problems, bundle } = checkedSideView(width, height);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const game = new Game(bundle);
  const state = startGame(game, 1);
  step(game, state, { type: 'hold', keys: KEYS.right, steps: 300 });
  expect(state.outcome).toBe('won');
});

test('in a side view the sky above the highest jump is out of reach', () => {
  const { catalog, content } = checkedSideView(24, 16);
  const mask = unreachableMask(catalog.maps.get(PATH).play, content);
  expect([0, 12, 15].map((y) => mask[y * 24 + 5])).toEqual([1, 0, 0]);
});

test('in a side view a thing is placed on the ground, away from the start', () => {
  const { play } = checkedSideView(24, 16).catalog.maps.get(PATH);
  const { x, y } = freeCell(play, true);
  expect(y).toBe(12);
  expect(x).toBeGreaterThan(6);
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
