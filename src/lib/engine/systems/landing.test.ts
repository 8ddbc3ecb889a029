import { describe, expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { playingDrawn } from '../../../../tests/support/drawn';
import { worldOf } from '../core/step';
import { decodeState, encodeState } from '../state/encoding';
import { reconcile } from '../state/fit/reconcile';
import { Game } from '..';

/** `~` is deep water, and so is the cell of a `b`. */
function start(pictures, content = {}) {
  const bundle = bundleOf(pictures, { items: { key: {}, rock: {} }, ...content });
  bundle.definitions.terrain = { water: { blocksWalking: true } };
  const [first] = typeof pictures === 'string' ? [pictures] : Object.values(pictures);
  const marks = [...first.replace(/\s/g, '')];
  const water = marks.flatMap((mark, cell) => ('~b'.includes(mark) ? cell : []));
  Object.values(bundle.maps)[0].terrain = { water };
  return playing(bundle);
}

const itemsIn = ({ floor }) => floor.items.map(({ ref, x, y }) => `${ref} ${x},${y}`);

describe('an item', () => {
  const dying = {
    legend: {
      b: { class: 'monster', ref: 'bat' },
      B: { class: 'monster', ref: 'bat' },
      L: { class: 'door', key: 'rock' },
    },
    monsters: {
      bat: {
        flies: true,
        behavior: ['wait'],
        drops: [{ item: 'key' }],
        rules: [{ on: 'start', do: [{ damage: { amount: 99, to: 'self' } }] }],
      },
    },
  };

  test.each([
    ['on open ground stays there', '@..B.', 'key 3,0'],
    ['over deep water comes to the shore', '@.~b~', 'key 1,0'],
    ["comes to the hero's shore, though another is nearer", '@~~b.', 'key 0,0'],
    ["on an island comes to the hero's shore", '@.~B~', 'key 1,0'],
    ['in a locked room stays there', '@L.B.', 'key 3,0'],
    ['over water in a locked room stays in the room', '@L.b~', 'key 2,0'],
  ])('that falls %s', (_, picture, where) => {
    expect(itemsIn(start(picture, dying).state)).toEqual([where]);
  });

  test.each([
    ['into water', '@.~~~', 'rock 1,0'],
    ['onto the stairs', '@..>#', 'rock 2,0'],
    ['onto a goal across water', '@~~G~', 'rock 3,0'],
  ])('that is thrown %s', (_, picture, where) => {
    const legend = { G: { class: 'goal', needs: ['rock', 'key'] } };
    const { state, play } = start(picture, { legend, hero: { items: ['rock'] } });
    play('throw:rock:3:0');
    expect(itemsIn(state)).toEqual([where]);
  });

  test("that a new wall covers comes out on the hero's side", () => {
    const content = { items: { key: {} }, legend: { k: { class: 'item', ref: 'key' } } };
    const { state } = playing(bundleOf('..#.. @.k.. ..#..', content));
    reconcile(state, new Game(bundleOf('..#.. @.#.. ..#..', content)));
    expect(itemsIn(state)).toEqual(['key 1,0']);
  });
});

describe('an ally on the stairs', () => {
  const content = {
    legend: {
      w: { class: 'monster', ref: 'wolf', override: { faction: 'hero', hp: 33 } },
      L: { class: 'door', key: 'key' },
    },
    monsters: { wolf: { behavior: ['chase'] } },
  };
  const follow = (below) => {
    const run = start({ top: 'w@>', below }, content);
    run.play('e');
    return run;
  };

  test.each([
    ['in the first corner of an open room', '... .@. ...', { x: 0, y: 0 }],
    [
      'by the hero, and not in the locked room that is as near',
      '..### L#@## ...##',
      { x: 1, y: 2 },
    ],
    ['beyond a door, and not behind a wall', '..### ##### ##@+.', { x: 4, y: 2 }],
  ])('arrives %s', (_, below, at) => {
    expect(follow(below).state.floor.creatures).toMatchObject([at]);
  });

  test('keeps its override, in a save too', () => {
    const { game, state } = follow('@..');
    const loaded = decodeState(encodeState(state));
    const stats = worldOf(game, loaded).statsOf(loaded.floor.creatures[0]);
    expect(stats).toMatchObject({ faction: 'hero', hp: 33 });
  });
});

test('a companion joins though the cells nearby are full', () => {
  const { state } = start('@rrrr.', {
    monsters: { rat: { behavior: ['wait'] }, dog: {} },
    rules: [{ on: 'start', do: [{ join: 'dog' }] }],
  });
  expect(state.floor.creatures.at(-1)).toMatchObject({ ref: 'dog', x: 5 });
});

test('a summoned monster with no room on its shore does not appear across the water', () => {
  const { play } = playingDrawn('@.~..', {
    legend: { '~': { terrain: 'lake' } },
    files: {
      'terrain/a.yaml': 'lake: { blocksWalking: true }',
      'monsters/a.yaml': 'wolf: { behavior: [] }',
    },
    game: { rules: [{ on: 'start', do: [{ summon: { ref: 'wolf', count: 3 } }] }] },
  });
  expect(play().monsters.map(({ x }) => x)).toEqual([1]);
});

test('in a side view, what is dropped over a pit lands where the hero last stood', () => {
  const { play, state } = playingDrawn('....... @...... ##...## ##...##', {
    files: { 'items/a.yaml': 'gem:' },
    game: { movement: 'side', combat: 'battle', hero: { items: ['gem'] } },
  });
  while (state.hero.y < 2) play('right:1');
  play('drop:gem');
  expect(state.floor.items).toMatchObject([{ ref: 'gem', x: 1, y: 1 }]);
});
