import { expect, test } from 'vitest';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { textFile } from '../../content/encoding';
import { Game } from '../../engine';
import { startGame, step } from '../../engine/core/step';
import { KEYS } from '../../physics/body';
import { writeMap } from '../../tiled';
import { sideMapLike } from './side-map-like';

const PATH = 'maps/more/new.tmx';
const GAME = `{ format: 1, title: T, movement: side, combat: battle, hero: { hp: 5 }, levels: [{ id: a, map: ${PATH} }] }`;

const modelOf = (files, name: string) => checkProject(files).catalog.maps.get(name).resolved;

test.each([
  ['side-view', 'maps/meadow.tmx', 4, 4],
  ['side-view', 'maps/meadow.tmx', 24, 16],
  ['paper-trail', 'maps/pulp-wood.tmx', 24, 16],
])("a map like %s's %s has its layers, and is won by walking", (sample, name, width, height) => {
  const files = readFolder(`content/${sample}`);
  const model = modelOf(files, name);
  const map = sideMapLike(model, PATH, width, height);
  const namesIn = ({ layers }) => layers.map((layer) => layer.name);
  expect(namesIn(map)).toEqual(namesIn(model.map));
  // A top and a filling, with no rim at the map's sides.
  const ground = map.layers.find((layer) => layer.name === 'Ground');
  expect(ground.cells.distinct().size).toBeLessThanOrEqual(2);

  const art = [...files].filter(([path]) => path.startsWith('tilesets/'));
  const { problems, bundle } = checkProject(
    new Map([...art, ['game.yaml', textFile(GAME)], [PATH, textFile(writeMap(map, 'xml'))]]),
  );
  expect(problems).toEqual([]);
  const game = new Game(bundle);
  const state = startGame(game, 1);
  step(game, state, { type: 'hold', keys: KEYS.right, steps: 300 });
  expect(state.outcome).toBe('won');
});

test('a map with no terrain for its ground is no model', () => {
  const model = modelOf(readFolder('content/side-view'), 'maps/meadow.tmx');
  expect(sideMapLike({ ...model, tilesets: [] }, PATH, 24, 16)).toBeUndefined();
});
