import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { checkProject } from '../../content/checker';
import { WALL_SHAPES } from '../../render/dungeon-tiles';
import { readTileset, writeMap } from '../../tiled';
import { outdoorMap } from './outdoor-map';

const xml = readFileSync('src/lib/render/art/outdoors.xml', 'utf8');

test('a new outdoor map is a clearing that the forest walls in', () => {
  const text = writeMap(outdoorMap(7, 4, 'outdoors.tsx'), 'xml');
  const files = new Map(filesOf({ 'new.tmx': text, 'outdoors.tsx': xml }));
  files.set('outdoors.png', { bytes: readFileSync('src/lib/render/art/outdoors.png') });
  const unit = checkProject(files).catalog.maps.get('new.tmx');
  expect(unit.problems).toEqual([]);
  expect(unit.play.level.rows).toEqual(['#######', '#.....#', '#.....#', '#######']);
});

test('each outdoor patch has a tile for every way that it can join its neighbors', () => {
  const patches = readTileset(xml).wangSets.filter(({ type }) => type === 'mixed');
  expect(patches.length).toBeGreaterThan(4);
  for (const { tiles } of patches) {
    const shapes = tiles.map(({ wangId }) =>
      wangId.reduce((mask, has, bit) => mask | (has << bit), 0),
    );
    expect(new Set([0, ...shapes])).toEqual(new Set(WALL_SHAPES));
  }
});
