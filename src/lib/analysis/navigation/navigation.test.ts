import { expect, test } from 'vitest';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { Game, startGame, step, viewOf } from '../../engine';
import { perform } from './perform';
import { reachOf, tasksInReach } from './tasks-in-reach';

const ANYTHING = { mayCross: () => true, mayTake: () => true, mayFight: () => true };
const NOTHING = { ...ANYTHING, mayCross: () => false };
const SIDE = { movement: 'side', combat: 'battle' };

const legend = {
  '*': { class: 'item', ref: 'gem' },
  '^': { class: 'trap', do: [{ damage: 1 }] },
  D: { class: 'door', key: 'gem' },
  n: { class: 'npc', ref: 'smith' },
  r: { class: 'monster', ref: 'rat' },
};
const files = {
  'items/a.yaml': '{ gem: {}, hat: {} }',
  'npcs/a.yaml': 'smith: { trades: [{ takes: [gem], gives: [hat] }] }',
  'monsters/a.yaml': 'rat: { hp: 3, behavior: [] }',
};

function started(picture, settings = {}) {
  const game = new Game(checked(drawnProject(picture, { legend, files, game: settings })).bundle);
  const state = startGame(game, 1);
  const view = viewOf(game, state);
  /** Does the first task of a type that is in reach, and returns whether that worked. */
  function run(type, obstacles = ANYTHING) {
    const task = tasksInReach(view, obstacles).find((one) => one.type === type);
    const walk = perform(game, state, task);
    for (let next = walk.next(); ; next = walk.next()) {
      if (next.done) return next.value;
      step(game, state, next.value);
    }
  }
  const types = (obstacles = ANYTHING) => tasksInReach(view, obstacles).map(({ type }) => type);
  return { state, view, run, types };
}

test.each([
  ['>@..*', ['pickUp']],
  ['>@.D*', []],
  ['>@.n*', ['talk', 'trade']],
  ['>@.r*', ['pickUp', 'fight']],
])('in %s the hero can %j', (picture, expected) => {
  expect(started(picture).types(NOTHING)).toEqual(expected);
});

test('what may not be crossed ends the region, and stepping on it is a task', () => {
  const { view, types } = started('@.^*>');
  expect(reachOf(view, NOTHING).tasks(() => true)).toMatchObject([
    { type: 'step', from: { x: 1 }, place: { x: 2 } },
  ]);
  expect(types(ANYTHING)).toEqual(['pickUp']);
});

test('a walk goes round a trap if it can, and over it if it must', () => {
  const woundsIn = (picture) => {
    const { state, view, run } = started(picture);
    expect([run('pickUp'), view.heroItems()]).toEqual([true, ['gem']]);
    return state.hero.wounds;
  };
  expect(['@^*> .#.# ...#', '@^*>'].map(woundsIn)).toEqual([0, 1]);
});

test('a foe in the way is fought through', () => {
  const { state, view, run } = started('>@.r*');
  expect([run('pickUp'), view.heroItems(), state.floor.creatures]).toEqual([true, ['gem'], []]);
});

test.each([{}, SIDE])('a trade fails until the hero can pay: %j', (settings) => {
  const { view, run } = started('............. >..*...@...n. #############', settings);
  const obstacles = { ...NOTHING, mayTake: () => false };
  expect(['trade', 'pickUp', 'trade'].map((type) => run(type, obstacles))).toEqual([
    false,
    true,
    true,
  ]);
  expect(view.heroItems()).toEqual(['hat']);
});

const SKY = '..........';

test('in a side view, a hero who jumps for an item over a pit comes down beside it', () => {
  const { state, view, run } = started(
    `${SKY} ${SKY} ....*..... ${SKY} .@.......> ####.#####`,
    SIDE,
  );
  expect([run('pickUp', NOTHING), view.heroItems()]).toEqual([true, ['gem']]);
  expect([view.bodyOf(state.hero).air, state.hero.wounds]).toEqual([0, 0]);
});

test('in a side view, what lies where there is no way back from is not in reach', () => {
  const below = (depth) =>
    started(`${SKY} >.@....... ${'####...... '.repeat(depth)} ####....*. ##########`, SIDE);
  expect([0, 8].map((depth) => below(depth).types(NOTHING))).toEqual([['pickUp'], []]);
});
