import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { stoneTileset } from '../../../../tests/support/sheets';
import { placeLayers, readMap } from '../../tiled';
import { homeLayer } from './home-layer';
import { resolveIn } from './map-file';

const [FLOOR, WALL] = [1, 4];

/** `gids` has the one cell of each layer, from the bottom up. The current layer is Walls. */
function homeOf(gid, gids, { isChosen = false, layerName = undefined } = {}) {
  const body = Object.entries(gids).map(
    ([name, cell], i) =>
      `<layer id="${i + 1}" name="${name}" width="1" height="1"><data encoding="csv">${cell}</data></layer>`,
  );
  const map = readMap(
    `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tilesets/stone.tsx"/>${body.join('')}</map>`,
  );
  const { tilesets } = resolveIn(filesOf(stoneTileset()), 'a.tmx', map);
  const layers = placeLayers(map.layers);
  const brush = { gid, tilesets, layerName, showsIn: (one) => one === gid };
  const current = layers.find(({ layer }) => layer.name === 'Walls');
  return homeLayer({ layers, tilesets }, brush, current, isChosen).layer.name;
}

test('a tile that is not solid leaves a solid layer that nobody chose', () => {
  expect(homeOf(FLOOR, { Floor: 0, Platforms: 0, Walls: 0, Props: 0 })).toBe('Floor');
  expect(homeOf(FLOOR, { Walls: 0, Props: 0 })).toBe('Props');
  expect(homeOf(WALL, { Floor: 0, Walls: 0 })).toBe('Walls');
  expect(homeOf(FLOOR, { Floor: 0, Walls: 0 }, { isChosen: true })).toBe('Walls');
});

test('a tile goes where it is already, or where it was copied from', () => {
  expect(homeOf(FLOOR, { Ground: FLOOR, Cover: 0, Walls: 0, Collision: FLOOR })).toBe('Ground');
  expect(homeOf(FLOOR, { Ground: 0, Walls: FLOOR })).toBe('Walls');
  expect(homeOf(FLOOR, { Ground: FLOOR, Walls: 0, Collision: 0 }, { layerName: 'Collision' })).toBe(
    'Collision',
  );
});
