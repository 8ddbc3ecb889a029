import { expect, test } from 'vitest';
import { drawnProject, tiledMapOf } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { arcsOf, spareSources, connectionsOf } from './connections';

test('exits that pass the same level get lanes of their own, the shortest nearest', () => {
  const connections = [[4, 1], [0], [], [4], []].map((exits) => ({ exits, warps: [] }));
  expect(arcsOf(connections).map(({ from, to, lane }) => `${from}>${to} ${lane}`)).toEqual([
    '0>1 0',
    '1>0 1',
    '3>4 0',
    '0>4 2',
  ]);
});

test('an endless level has no stairs out, and a generator in no level is offered', () => {
  const project = checked({
    'game.yaml': `format: 1\ntitle: T\nlevels: [{ id: a, generator: crypt }, { id: b, generator: crypt, floors: endless }]`,
    'generators/more.yaml': 'caves: {}\n',
  });
  expect(connectionsOf(project).map(({ hasStairs }) => hasStairs)).toEqual([true, false]);
  expect(spareSources(project)).toEqual([{ generator: 'caves' }]);
});

test('a vault is not offered as a level, and a map that nothing uses is', () => {
  const files = new Map(readFolder('content/deep-delve'));
  files.set('maps/spare.tmx', files.get('maps/vaults/pantry.tmx'));
  expect(spareSources(checkProject(files))).toEqual([{ map: 'maps/spare.tmx' }]);
});

test('a warp by someone who stands on a map is a way from its level', () => {
  const files = drawnProject('@n>', {
    legend: { n: { class: 'npc', ref: 'ferryman' } },
    files: {
      'npcs/a.yaml': 'ferryman: { dialogue: [{ say: Aboard, do: [{ warp: isle }] }] }',
      'maps/isle.tmj': tiledMapOf('@>'),
    },
    game: { levels: [{ id: 'hall' }, { id: 'isle', map: 'maps/isle.tmj' }] },
  });
  expect(arcsOf(connectionsOf(checked(files)))).toEqual([
    { from: 0, to: 1, lane: 0, isWarp: true },
  ]);
});
