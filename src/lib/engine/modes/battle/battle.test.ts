import { describe, expect, test } from 'vitest';
import { playingDrawn } from '../../../../../tests/support/drawn';

const MOVES = `
jump:
  instead: [{ if: [{ tagged: spiked }], do: [{ damage: { amount: 1, to: self } }] }]
hammer: { reaches: [{ not: [flying] }], do: [{ strike: 1 }] }
quake: { extends: hammer, target: foes, costs: { fp: 2 } }
daze: { do: [{ status: dazed }] }
idle: { target: self, do: [] }`;

/** `m` is the monster on the map, and `party` joins it. */
const start = (monsters, { picture = '@m....', party, game, files, ...rest } = {}) =>
  playingDrawn(picture, {
    ...rest,
    legend: { m: { class: 'monster', ref: 'm', ...(party && { party }) }, ...rest.legend },
    files: {
      'monsters/a.yaml': monsters,
      'moves/a.yaml': MOVES,
      'statuses/a.yaml': 'dazed: { duration: 2, behavior: [wait] }',
      ...files,
    },
    game: {
      combat: 'battle',
      stats: { fp: { start: 3, max: 3 }, bp: { start: 3 }, coins: {} },
      ...game,
    },
  });

const hero = { moves: ['jump', 'hammer', 'quake', 'daze'] };
const hpOfFoes = (report) => report.battle.foes.map(({ hp }) => hp);

describe('opening', () => {
  test('a step into a monster opens its battle with no blow, and the hero moves first', () => {
    const { play } = start('m: { hp: 5, damage: 2 }', { party: 'm' });
    expect(play('e')).toMatchObject({
      mode: 'battle',
      turn: 0,
      hero: { x: 0, hp: 20 },
      battle: { actor: 'hero' },
    });
    const report = play('attack');
    expect([report.turn, report.hero.hp, hpOfFoes(report)]).toEqual([1, 16, [4, 5]]);
    expect(play('e').log).toEqual(['You cannot do that in a battle.']);
  });

  test("a monster's blow opens it, but not for some turns after fleeing", () => {
    const { play } = start('m: { hp: 5 }', { party: 'm', game: { battle: { flee: 1, grace: 2 } } });
    expect(play('wait')).toMatchObject({ mode: 'battle', hero: { hp: 20 } });
    expect(play('flee wait wait')).toMatchObject({ mode: 'grid', monsters: [{ ref: 'm' }] });
    expect(play('wait').mode).toBe('battle');
  });

  test('an encounter comes by walking, and leaves nobody behind', () => {
    const levels = [{ id: 'hall', encounters: { chance: 1, table: [{ party: ['m', 'm'] }] } }];
    const { play } = start('m:', { picture: '@...', game: { levels } });
    expect(play('wait').mode).toBe('grid');
    expect(hpOfFoes(play('e'))).toEqual([1, 1]);
    expect(play('attack attack')).toMatchObject({ mode: 'grid', monsters: [] });
  });

  test('a boss cannot be fled, and a failed flight loses the turn', () => {
    expect(start('m: { boss: true }').play('e flee')).toMatchObject({
      mode: 'battle',
      hero: { hp: 20 },
    });
    expect(start('m:', { game: { battle: { flee: 0 } } }).play('e flee')).toMatchObject({
      mode: 'battle',
      hero: { hp: 19 },
    });
  });
});

describe('moves', () => {
  const FOES = 'm: { hp: 9, damage: 0, flies: true }\no: { hp: 9, damage: 0, tags: [spiked] }';
  const fight = (actions) => start(FOES, { party: 'o', game: { hero } }).play(`e ${actions}`);

  test("a flier is out of the hammer's reach, which costs no turn", () => {
    expect(fight('move:hammer:1')).toMatchObject({
      turn: 0,
      log: [expect.anything(), 'That move cannot reach.'],
    });
    expect(hpOfFoes(fight('move:hammer'))).toEqual([9, 7]);
  });

  test('a spiked foe hurts a jumper and takes nothing', () => {
    const report = fight('move:jump:2 move:jump:1');
    expect([report.hero.hp, hpOfFoes(report)]).toEqual([19, [8, 9]]);
  });

  test('a special costs points, hits all that it reaches, and is refused once they run out', () => {
    const report = fight('move:quake move:quake');
    expect([report.turn, report.hero.stats.fp, hpOfFoes(report)]).toEqual([1, 1, [9, 7]]);
  });

  test('a status takes turns away until it wears off', () => {
    const { play } = start('m: { hp: 9 }', { game: { hero } });
    expect([play('e move:daze attack').hero.hp, play('attack').hero.hp]).toEqual([20, 19]);
  });

  test('a foe uses each of its moves', () => {
    const { log } = start('m: { hp: 99, moves: [jump, hammer] }', {
      game: { hero: { hp: 99 } },
    }).play(`e ${'wait '.repeat(12)}`);
    expect(log).toEqual(expect.arrayContaining(['The m uses jump.', 'The m uses hammer.']));
  });

  test('defending halves blows until the next turn', () => {
    const { play } = start('m: { hp: 9, damage: 5 }');
    expect([play('e defend').hero.hp, play('attack').hero.hp]).toEqual([18, 13]);
  });

  test('an item heals a friend or is thrown at a foe', () => {
    const files = {
      'items/a.yaml':
        'bun: { rules: [{ on: use, do: [{ heal: 9 }] }] }\nrock: { rules: [{ on: land, do: [{ damage: 4 }] }] }',
    };
    const { play } = start('m: { hp: 9, damage: 2 }', {
      party: 'm',
      files,
      game: { hero: { items: ['bun', 'rock'] } },
    });
    const report = play('e use:rock:2 use:bun');
    expect([report.hero.hp, report.hero.items, hpOfFoes(report)]).toEqual([16, [], [9, 5]]);
  });

  test('a good press adds to a blow and softens one, unless the game has timing off', () => {
    const after = (presses, battle) => {
      const report = start('m: { hp: 9, damage: 3 }', { game: { battle } }).play(
        `timing:on e attack ${presses}`,
      );
      return [hpOfFoes(report)[0], report.hero.hp];
    };
    expect(after('', {})).toEqual([9, 20]);
    expect(after('untimed untimed', {})).toEqual([8, 17]);
    expect(after('timed timed', {})).toEqual([7, 18]);
    expect(after('timed timed', { timing: false })).toEqual([8, 17]);
    expect(after('defend', {})).toEqual([8, 17]);
  });

  test('a companion takes orders after the hero, and is up again after fainting', () => {
    const rules = [{ on: 'start', do: [{ join: 'pal' }] }];
    const monsters =
      'm: { hp: 6, damage: 2, moves: [sweep] }\npal: { hp: 2, damage: 3, behavior: [follow] }';
    const { play } = start(monsters, {
      picture: '.@m',
      files: { 'moves/a.yaml': 'sweep: { target: foes }' },
      game: { rules },
    });
    expect(play('e attack').battle).toMatchObject({ actor: 'pal', foes: [{ hp: 5 }] });
    expect(play('attack').battle).toMatchObject({
      actor: 'hero',
      friends: [{ ref: 'hero' }],
      foes: [{ hp: 2 }],
    });
    expect(play('attack attack')).toMatchObject({
      mode: 'grid',
      monsters: [{ ref: 'pal', hp: 1 }],
    });
  });
});

describe('experience', () => {
  const RELATIVE = { award: 'relative', perLevel: 100 };

  test.each([
    [2, 6],
    [3, 3],
    [4, 1],
  ])('three foes of 3 xp give a hero of level %i %i', (level, xp) => {
    const { play } = start('m: { xp: 3 }', {
      party: 'm, m',
      game: { experience: RELATIVE, hero: { level } },
    });
    expect(play('e attack attack').hero.xp).toBe(0);
    expect(play('attack').hero).toMatchObject({ xp, level });
  });

  test('each hundred is a level, whose choice waits without blocking', () => {
    const choices = [
      { id: 'hp', bonus: { hp: 5 } },
      { id: 'fp', bonus: { limits: { fp: 5 } }, do: [{ change: { stat: 'fp', by: 5 } }] },
    ];
    const { play } = start('m: { xp: 230, rewards: { coins: 4 } }', {
      game: { experience: { ...RELATIVE, choices } },
    });
    expect(play('e attack e').hero).toMatchObject({
      x: 1,
      xp: 30,
      level: 3,
      picksDue: 2,
      stats: { coins: 4 },
    });
    expect(play('level:hp level:2 level:hp').hero).toMatchObject({
      maxHp: 25,
      hp: 25,
      picksDue: 0,
      stats: { fp: 8 },
    });
  });

  test('a table gives thresholds and gains in a game of bumps, and ends at its last row', () => {
    const experience = { table: [{ xp: 5, bonus: { hp: 3 } }, 10], bonus: { hp: 1 } };
    const { play } = start('m: { xp: 9, behavior: [] }', {
      picture: '@mmm',
      game: { combat: 'bump', experience },
    });
    expect(play('e').hero).toMatchObject({ level: 2, xp: 4, maxHp: 24 });
    expect(play('e e e e').hero).toMatchObject({ level: 3, xp: 12, maxHp: 25 });
  });

  test('a game with no experience gives none', () => {
    expect(start('m: { xp: 500 }').play('e attack').hero).toMatchObject({ xp: 0, level: 1 });
  });

  test('badges are worn while their points last, and bring moves', () => {
    const files = {
      'items/a.yaml':
        'a: { points: { bp: 2 }, bonus: { moves: [hammer] } }\nb: { points: { bp: 1 } }\nc: { points: { bp: 2 } }',
    };
    const { play } = start('m: { hp: 9, behavior: [] }', {
      files,
      game: { hero: { items: ['a', 'b', 'c'] } },
    });
    expect(play('use:c use:b use:a').hero.equipped).toEqual(['c', 'b']);
    expect(hpOfFoes(play('use:c use:a e move:hammer'))).toEqual([7]);
  });

  test('wounds outlast a battle, and a knockout goes back to the last save', () => {
    const { play } = start('m: { hp: 2, damage: 12, behavior: [] }', {
      picture: '@cmm',
      legend: { c: { class: 'checkpoint' } },
      game: { death: 'checkpoint' },
    });
    expect(play('e e attack attack e').hero).toMatchObject({ x: 2, hp: 8 });
    expect(play('e attack')).toMatchObject({
      outcome: 'playing',
      mode: 'grid',
      hero: { x: 1, hp: 20 },
    });
  });
});

test('those of a party for whom the stage has no room step in later', () => {
  const party = [...Array(8).fill('imp'), 'king'];
  const { play, state } = start(
    `m: { hp: 1, damage: 0, party: [${party}] }\nimp: { hp: 1, damage: 0 }\nking: { hp: 1, damage: 0, boss: true }`,
  );
  play('e');
  expect(state.modes.at(-1)).toMatchObject({ canFlee: false, reserves: ['imp', 'king'] });
  expect(play('attack '.repeat(9)).log).toContainEqual(expect.stringMatching(/king appears/));
  expect(state.floor.creatures.map(({ ref }) => ref)).toEqual(['king']);
  play('attack');
  expect(state.modes).toHaveLength(1);
});
