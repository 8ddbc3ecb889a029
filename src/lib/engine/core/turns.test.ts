import { describe, expect, test } from 'vitest';
import { bundleOf, played, playing } from '../../../../tests/support/boards';
import { DIRECTIONS, neighbor } from '../../grid/directions';

const tough = { monsters: { rat: { hp: 9 } } };

describe('the hero', () => {
  test.each(DIRECTIONS)('steps %s', (direction) => {
    const { hero, turn } = played('... .@. ...', {}, direction);
    expect(hero).toMatchObject(neighbor({ x: 1, y: 1 }, direction));
    expect(turn).toBe(1);
  });

  test('spends no turn on a wall, the edge of the map or an action that cannot be done', () => {
    const content = { items: { rock: {} }, hero: { items: ['rock'] } };
    const report = played('#@...r', content, 'w n pickup use:rock use:x drop:x trade:1');
    expect(report).toMatchObject({ turn: 0, hero: { x: 1 }, monsters: [{ x: 5 }] });
  });

  test('strikes a monster in the way and stays put, and then it strikes back', () => {
    expect(played('@r', tough, 'e')).toMatchObject({
      hero: { x: 0, hp: 19 },
      monsters: [{ hp: 8 }],
      log: ['You hit the rat.', 'The rat hits you.'],
    });
  });

  test('kills with one blow by default, and can then take the cell', () => {
    expect(played('@r', {}, 'e e')).toMatchObject({
      hero: { x: 1, hp: 20 },
      monsters: [],
      log: ['You hit the rat. The rat dies.'],
    });
  });

  test('misses, and is missed, as often as accuracy says', () => {
    const content = {
      hero: { hp: 1000, accuracy: 0.75 },
      monsters: { rat: { hp: 1000, accuracy: 0.25 } },
    };
    const { hero, monsters } = played('@r', content, 'e '.repeat(800));
    expect(Math.abs(monsters[0].hp - 400)).toBeLessThan(40);
    expect(Math.abs(hero.hp - 800)).toBeLessThan(40);
  });

  test('takes 1 from a blow that armor would stop', () => {
    const content = { hero: { armor: 5 }, monsters: { rat: { damage: 3 } } };
    expect(played('@r', content, 'wait').hero.hp).toBe(19);
  });

  test('dies at zero hit points, after which nobody acts', () => {
    const report = played('r@r', { hero: { hp: 1 } }, 'wait wait e');
    expect(report).toMatchObject({ outcome: 'dead', turn: 1, hero: { hp: 0 } });
    expect(report.log).toEqual(['The rat hits you. You die.']);
  });

  test('loses nothing when invulnerable', () => {
    const { play } = playing(bundleOf('@r', { hero: { hp: 1 } }), { invulnerable: true });
    expect(play('wait wait')).toMatchObject({ outcome: 'playing', hero: { hp: 1 } });
  });
});

describe('a diagonal', () => {
  test('passes one solid corner', () => {
    expect(played('@# ..', {}, 'se').hero).toMatchObject({ x: 1, y: 1 });
  });

  test('between two solid cells is refused to steps and blows, for everyone', () => {
    expect(played('@# #.', {}, 'se').turn).toBe(0);
    expect(played('@# #r', {}, 'se wait')).toMatchObject({ turn: 1, log: [] });
  });
});

describe('a monster', () => {
  test('comes nearer each turn, and strikes once it is adjacent', () => {
    const { play } = playing(bundleOf('@..r'));
    expect(play('wait wait')).toMatchObject({ hero: { hp: 20 }, monsters: [{ x: 1 }] });
    expect(play('wait')).toMatchObject({ hero: { hp: 19 }, monsters: [{ x: 1 }] });
  });

  test('takes a shortest path round a wall', () => {
    const { play } = playing(bundleOf('@#r .#. .#. ...'));
    expect(play('wait '.repeat(5))).toMatchObject({ log: [], monsters: [{ x: 0, y: 1 }] });
  });

  test('goes round a character who stands in the direct way', () => {
    const content = { legend: { q: { class: 'npc', ref: 'q' } }, npcs: { q: {} } };
    expect(played('@.q.r .###. .....', content, 'wait '.repeat(6)).hero.hp).toBe(19);
  });

  test('waits behind another in a corridor', () => {
    expect(played('@rr', {}, 'wait')).toMatchObject({ hero: { hp: 19 }, monsters: [{}, { x: 2 }] });
  });

  test("acts in the map's order", () => {
    const content = {
      legend: { b: { class: 'monster', ref: 'bat' } },
      monsters: { rat: {}, bat: {} },
    };
    expect(played('b@r', content, 'wait').log).toEqual(['The bat hits you.', 'The rat hits you.']);
  });

  test('with a sight range sleeps until it sees the hero', () => {
    const content = { monsters: { rat: { sight: 3 } } };
    const { play } = playing(bundleOf('@....r', content));
    expect(play('e').monsters[0].x).toBe(5);
    expect(play('e')).toMatchObject({ log: ['The rat wakes up.'], monsters: [{ x: 4 }] });
    expect(played('@+.r', content, 'wait').monsters[0].x).toBe(3);
  });

  test('with no behavior does nothing', () => {
    expect(played('@r', { monsters: { rat: { behavior: [] } } }, 'wait').log).toEqual([]);
  });

  test.each([
    [50, 2],
    [150, 6],
    [200, 8],
  ])('at speed %i strikes %i times in four turns', (speed, blows) => {
    expect(played('@r', { monsters: { rat: { speed } } }, 'wait '.repeat(4)).log).toHaveLength(
      blows,
    );
  });

  test('leaves its drops on its cell', () => {
    const drops = ['crown', { item: 'tail', chance: 0 }];
    const content = { monsters: { rat: { drops } }, items: { crown: {}, tail: {} } };
    expect(played('@r', content, 'e e pickup').hero.items).toEqual(['crown']);
  });
});
