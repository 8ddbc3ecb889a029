import { expect, test } from 'vitest';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked as checkedProject } from '../../../../tests/support/projects';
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
  const { problems, catalog, content } = checkProject(
    new Map(readFolder('content/blank')).set(PATH, textFile(text)),
  );
  return { problems, content, play: catalog.maps.get(PATH)!.play! };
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
  const { problems, content, play } = checked(width, height);
  expect(problems).toEqual([]);
  expect(play.solid.grid.openCells()).toHaveLength((width - 2) * (height - 2));
  expect(unreachableMask(play, content)).not.toContain(1);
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
  const { catalog, content } = checkedSideView(24, 16);
  const { x, y } = freeCell(catalog.maps.get(PATH).play, content);
  expect(y).toBe(12);
  expect(x).toBeGreaterThan(6);
});

function drawn(picture) {
  const { catalog, content } = checkedProject(
    drawnProject(picture, {
      legend: {
        '~': { terrain: 'lake' },
        n: { class: 'npc', ref: 'statue' },
        w: { class: 'npc', ref: 'walker' },
        c: { class: 'chest' },
        D: { class: 'door', sealed: true, name: 'gate' },
      },
      files: {
        'terrain/a.yaml': 'lake: { blocksWalking: true }',
        'npcs/a.yaml': '{ statue: {}, walker: { behavior: [wander] } }',
      },
    }),
  );
  return [[...catalog.maps.values()][0].play, content];
}

test.each([
  ['>@#..', '...xx'],
  ['>@~..', '..xxx'],
  ['>@n..', '...xx'],
  ['>@c..', '...xx'],
  ['.@>..', '...xx'],
  ['>@w..', '.....'],
  ['>@D..', '.....'],
])('in %s the cells that cannot be reached are %s', (picture, shaded) => {
  expect(unreachableMask(...drawn(picture)).join('')).toBe(
    shaded.replaceAll('.', '0').replaceAll('x', '1'),
  );
});

test('a thing is placed only where it can be reached and nothing else is', () => {
  expect(freeCell(...drawn('>@~..'))).toBeUndefined();
  expect(freeCell(...drawn('>@.~.'))).toEqual({ x: 2, y: 0 });
});
