import { expect, test } from 'vitest';
import { drawnProject, playingDrawn, tiledMapOf } from '../../../../../tests/support/drawn';
import { checked } from '../../../../../tests/support/projects';

const project = (effects, { legend, files, game } = {}) => ({
  legend: { m: { class: 'monster', ref: 'rat' }, '^': { class: 'trap', do: effects }, ...legend },
  files: {
    'maps/town.tmj': tiledMapOf('@.i#', { i: { class: 'marker', name: 'inn' } }),
    'monsters/a.yaml': 'rat: { hp: 5 }',
    'items/a.yaml': JSON.stringify({ scroll: { charges: 9, rules: [{ on: 'use', do: effects }] } }),
    ...files,
  },
  game: {
    levels: [{ id: 'hall' }, { id: 'town', map: 'maps/town.tmj' }],
    hero: { items: ['scroll'] },
    ...game,
  },
  mayWarn: true,
});

const start = (picture, ...rest) => playingDrawn(picture, project(...rest));

test('the rest of the rule runs first, and nobody acts after', () => {
  const { play } = start('@m', [{ warp: { to: 'town', at: 'inn' } }, { say: 'Depth {depth}' }]);
  const { level, hero, turn, log } = play('use:scroll');
  expect([level, hero.x, hero.hp, turn, log[1]]).toEqual(['town', 2, 20, 1, 'Depth 1']);
});

test('with no level it leads on, and from the last floor it wins', () => {
  const { play } = start('@', ['warp']);
  expect([play('use:scroll').level, play('use:scroll').outcome]).toEqual(['town', 'won']);
});

test('the level that was left is found as it was', () => {
  const either = {
    if: [{ test: 'depth == 1' }],
    then: [{ warp: 'town' }],
    else: [{ warp: 'hall' }],
  };
  const { play } = start('@m', [{ branch: either }]);
  expect(play('e use:scroll use:scroll')).toMatchObject({ level: 'hall', monsters: [{ hp: 4 }] });
});

test('a monster that steps on a trap takes the hero nowhere', () => {
  expect(start('@.^m', ['warp']).play('wait').level).toBe('hall');
  expect(start('@^', ['warp']).play('e').level).toBe('town');
});

test('it ends a battle, and a battle that it ends by a death is won', () => {
  const fled = start('@m', ['warp'], { game: { combat: 'battle' } }).play('e use:scroll');
  expect([fled.level, fled.battle]).toEqual(['town', undefined]);
  const files = {
    'monsters/a.yaml': 'rat: { rewards: { gold: 2 }, rules: [{ on: death, do: [warp] }] }',
  };
  const won = start('@m', ['heal'], {
    files,
    game: { combat: 'battle', stats: { gold: {} } },
  }).play('e attack');
  expect([won.level, won.hero.stats.gold]).toEqual(['town', 2]);
});

test("at the start, the new level's own rules run", () => {
  const town = {
    id: 'town',
    map: 'maps/town.tmj',
    rules: [{ on: 'enter', do: [{ flag: 'came' }] }],
  };
  const game = { levels: [{ id: 'hall' }, town], rules: [{ on: 'start', do: ['warp'] }] };
  expect(start('@', ['heal'], { game }).state.story).toEqual({ came: 1 });
});

test('a scene waits at each line of a branch, and goes on after a warp', () => {
  const either = {
    if: [{ flag: 'f' }],
    then: [{ say: 'No' }],
    else: [{ say: 'One' }, { say: 'Two' }],
  };
  const files = {
    'scenes/a.yaml': JSON.stringify({
      trip: { do: [{ branch: either }, 'warp', { say: 'Three' }] },
    }),
  };
  const { play } = start('@', [{ scene: 'trip' }], { files });
  const beats = ['use:scroll', 'next', 'next'].map((action) => play(action));
  expect(beats.map(({ level, log }) => `${level} ${log.at(-1)}`)).toEqual([
    'hall One',
    'hall Two',
    'town Three',
  ]);
});

test('check looks for the place of arrival on that level, and takes a warp for a way on', () => {
  const problemsWith = (at) =>
    checked(drawnProject('@m^#', project([{ warp: { to: 'town', at } }]))).problems.map(
      ({ message }) => message,
    );
  expect(problemsWith('inn')).toEqual([]);
  expect(new Set(problemsWith('ihn'))).toEqual(
    new Set(['No object on the level "town" is named "ihn". Did you mean "inn"?']),
  );
});
