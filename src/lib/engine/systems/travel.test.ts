import { describe, expect, test } from 'vitest';
import { bundleOf, played, playing } from '../../../../tests/support/boards';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { CELL, observe } from '../../play/observe';
import { decodeState, encodeState } from '../state/encoding';

describe('a door', () => {
  const locked = { legend: { D: { class: 'door', key: 'key' } }, items: { key: {} } };

  test.each(['drop:key', 'throw:key:2:0'])(
    'cannot have its last key locked away by %s',
    (action) => {
      const after = (items) => played('@D.', { ...locked, hero: { items } }, `e ${action}`);
      expect(after(['key'])).toMatchObject({ turn: 1, hero: { items: ['key'] } });
      expect(after(['key', 'key'])).toMatchObject({ turn: 2, hero: { items: ['key'] } });
    },
  );

  test('with a key is a wall to a hero who lacks it', () => {
    expect(played('@D.', locked, 'e')).toMatchObject({
      turn: 0,
      log: ['The door is locked. It needs the key.'],
    });
  });

  test('lets the carrier of its key through, and shuts on the monster behind', () => {
    const report = played('r.@D..', { ...locked, hero: { items: ['key'] } }, 'e e e wait wait');
    expect(report).toMatchObject({ hero: { x: 5, items: ['key'] }, monsters: [{ x: 1 }] });
  });

  test('without a key blocks only sight', () => {
    const { play, world } = playing(bundleOf('@.+r'));
    expect(world().isVisible({ x: 3, y: 0 })).toBe(false);
    expect(play('wait wait').monsters[0].x).toBe(1);
  });
});

describe('stairs', () => {
  test('lead straight to the next level, where monsters do not act yet', () => {
    expect(played({ top: 'r@>', cellar: '.@r' }, {}, 'e')).toMatchObject({
      level: 'cellar',
      depth: 2,
      turn: 1,
      hero: { x: 1, hp: 20 },
    });
  });

  test('of the last level win, before any monster can strike', () => {
    const report = played('@>r', { hero: { hp: 1 } }, 'e w');
    expect(report).toMatchObject({ outcome: 'won', turn: 1, log: ['You have won!'] });
  });
});

describe('an exit', () => {
  const legend = {
    A: { class: 'exit', name: 'a', to: 'yard', at: 'b' },
    B: { class: 'exit', name: 'b', to: 'hall', at: 'a' },
  };

  test('leads to the named object, which arriving does not set off', () => {
    const report = played({ hall: '@A', yard: '..B' }, { legend }, 'e wait');
    expect(report).toMatchObject({ level: 'yard', hero: { x: 2 } });
  });

  test('keeps the level that was left as it was', () => {
    const report = played({ hall: 'r@A', yard: '.B' }, { legend }, 'w e w e');
    expect(report).toMatchObject({ level: 'hall', depth: 2, hero: { x: 2 }, monsters: [] });
  });

  test('within one level leaves its cell free for others', () => {
    const content = { legend: { X: { class: 'exit', to: 'hall' } } };
    const { play } = playing(bundleOf('@.X...r', content));
    expect(play('e e').hero.x).toBe(0);
    expect(play('wait '.repeat(5)).hero.hp).toBe(19);
  });
});

describe('a goal', () => {
  test('that needs nothing is won by stepping on it', () => {
    expect(played('@G', { legend: { G: { class: 'goal', needs: [] } } }, 'e').outcome).toBe('won');
  });

  test('is won when all that it needs lies on it', () => {
    const { play } = playing(
      bundleOf('@G', {
        legend: { G: { class: 'goal', needs: ['body', 'engine'] } },
        items: { body: {}, engine: {} },
        hero: { items: ['body', 'engine'] },
      }),
    );
    expect(play('e drop:body').outcome).toBe('playing');
    expect(play('drop:engine').outcome).toBe('won');
  });
});

describe('stairs up', () => {
  const items = { sword: {} };

  test('lead to the stairs of the level before, which do not send the hero down again', () => {
    const { play } = playing(
      bundleOf({ top: '@.>', cellar: '<@>' }, { items, hero: { items: ['sword'] } }),
    );
    expect(play('drop:sword e e w')).toMatchObject({ level: 'top', hero: { x: 2 } });
    expect(play('wait w w pickup').hero.items).toEqual(['sword']);
    expect(play('e e')).toMatchObject({ level: 'cellar', depth: 2 });
  });

  test('lead nowhere from the first level', () => {
    expect(played('<@>', {}, 'w')).toMatchObject({ outcome: 'playing', hero: { x: 0 } });
  });
});

describe('a level with twoWay', () => {
  function delving(twoWay, floors = 3) {
    const [level] = deepDelve.bundle.game.levels;
    const game = { ...deepDelve.bundle.game, levels: [{ ...level, floors, twoWay }] };
    const run = playing({ ...deepDelve.bundle, game }, { invulnerable: true });
    const find = (name) => run.world().terrain.fixtures.find((one) => one.class === name);
    const take = (name) => {
      const world = run.world();
      world.game.classOf(find(name)).arrive(world, find(name));
      return run.play();
    };
    return { ...run, find, take };
  }

  test('has stairs up under the hero on each floor but the first', () => {
    const { find, take, state } = delving(true);
    expect(find('upstairs')).toBeUndefined();
    take('stairs');
    expect(find('upstairs')).toMatchObject({ x: state.hero.x, y: state.hero.y });
  });

  test('keeps its floors as they were left, each with its depth', () => {
    const { find, take, play, state } = delving(true);
    play('drop:healing-potion');
    const first = structuredClone(state.floor);
    const depths = ['stairs', 'stairs', 'upstairs', 'upstairs'].map((name) => take(name).depth);
    expect(depths).toEqual([2, 3, 2, 1]);
    expect(state.floor).toEqual({ ...first, seen: expect.anything() });
    expect(find('stairs')).toMatchObject({ x: state.hero.x, y: state.hero.y });
    expect([take('stairs').depth, state.depth]).toEqual([2, 3]);
  });

  test('is the only kind that keeps floors left by the stairs', () => {
    const { find, take, state } = delving(false);
    take('stairs');
    expect([find('upstairs'), state.left]).toEqual([undefined, []]);
  });

  test('saves 30 floors that were seen whole in under 200 kB', () => {
    const { take, state } = delving(true, 30);
    while (state.floor.number < 30) {
      state.floor.seen.fill(1);
      take('stairs');
    }
    const saved = encodeState(state);
    expect(decodeState(saved)).toEqual(state);
    for (const [from, to] of [
      [/"size":\d+/, '"size":2000000000'],
      [/deflated":"..../, 'deflated":"'],
    ])
      expect(() => decodeState(saved.replace(from, to))).toThrow('damaged');
    expect(saved.length).toBeLessThan(200_000);
  });
});

describe('a secret door', () => {
  const legend = { s: { class: 'secret-door' } };

  test('looks like a wall, and hides what is behind it', () => {
    const { game, state } = playing(bundleOf('@.sr', { legend }));
    const { cells, fixtures, creatures } = observe(game, state);
    expect([cells[2], fixtures, creatures]).toEqual([CELL.wall, [], []]);
  });

  test.each(['e', 'wait'])('is found by "%s" beside it, in one turn', (action) => {
    const { play } = playing(bundleOf('@.s>', { legend }));
    expect(play('wait e').log).toEqual([]);
    expect(play(action)).toMatchObject({
      turn: 3,
      hero: { x: 1 },
      log: ['You find a secret door.'],
    });
    expect(play('e e').outcome).toBe('won');
  });

  test('stops monsters until it is found', () => {
    const monsters = { rat: { behavior: ['wander'] } };
    const after = played('@.sr', { legend, monsters }, 'wait '.repeat(20));
    expect(after.monsters).toMatchObject([{ x: 3 }]);
  });
});
