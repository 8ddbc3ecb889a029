import { describe, expect, test } from 'vitest';
import { bundleOf, played, playing } from '../../../../tests/support/boards';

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
