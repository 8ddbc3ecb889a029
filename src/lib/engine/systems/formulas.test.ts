import { expect, test } from 'vitest';
import { searchKey } from '..';
import { playingDrawn } from '../../../../tests/support/drawn';

const STATS = { might: { start: 6 }, guard: { start: 1 }, out: { min: -1000 } };

const facing = (monster, game = {}, files = {}) =>
  playingDrawn('@m.', {
    legend: { m: { class: 'monster', ref: 'troll' } },
    files: {
      'monsters/a.yaml': JSON.stringify({ troll: { hp: 50, behavior: [], ...monster } }),
      ...files,
    },
    game: { stats: STATS, ...game },
  });

const storing = (by, on = 'hit') => [{ on, do: [{ change: { stat: 'out', by, to: 'hero' } }] }];

test.each([
  ['might + self.might + hero.might', 18],
  ['other.guard * 100 + other.hp', 347],
  ['other.maxHp + other.armor + other.level', 53],
  ['self.speed + hero.level + hero.hp', 123],
  ['turn * 10 + depth', 21],
  ['dealt', 3],
  ['counter.debt', 4],
])('in a rule on a blow, %s is %i', (formula, wanted) => {
  const { play } = facing(
    { armor: 2, stats: { guard: 3 } },
    {
      hero: { damage: 5, level: 3, rules: storing(formula) },
      rules: [{ on: 'start', do: [{ count: { name: 'debt', by: 4 } }] }],
    },
  );
  expect(play('wait e').hero.stats.out).toBe(wanted);
});

test('with no one there a name is 0, and a declared stat wins over a built-in name', () => {
  const stats = { ...STATS, turn: { start: 30 }, hp: { start: 400 } };
  const { play } = facing({}, { stats, rules: storing('other.might + turn + hero.hp', 'turn') });
  expect(play('wait').hero.stats.out).toBe(430);
});

test('dealt is no more than there was to lose', () => {
  const { play } = facing({ hp: 2 }, { hero: { damage: 9, rules: storing('dealt') } });
  expect(play('e').hero.stats.out).toBe(2);
});

test('in a damage effect, the other is whoever is hit', () => {
  const abilities = [{ id: 'blast', do: [{ damage: { amount: 'other.hp / 2', to: 'foes' } }] }];
  expect(facing({}, { hero: { abilities } }).play('ability:blast').monsters[0].hp).toBe(25);
});

test("the game's damage formula takes the place of armor, and resist follows it", () => {
  const formulas = { damage: 'max(1, roll * self.might / other.guard)' };
  const troll = { armor: 99, stats: { guard: 3 }, resist: { fire: 0.5 } };
  const hpAfter = (hero) => facing(troll, { formulas, hero }).play('e').monsters[0].hp;
  expect([hpAfter({ damage: 4 }), hpAfter({ damage: 4, damageType: 'fire' })]).toEqual([42, 46]);
});

test("the game's hit formula gives the chance in percent", () => {
  const hpAfter = (guard) =>
    facing(
      { stats: { guard } },
      { formulas: { hit: 'accuracy * 2 - 100 * other.guard' }, hero: { accuracy: 0.5 } },
    ).play('e '.repeat(10)).monsters[0].hp;
  expect([hpAfter(0), hpAfter(1)]).toEqual([40, 50]);
});

test('an accuracy and its bonuses are summed before they are bounded', () => {
  const files = { 'items/a.yaml': 'lens: { slot: eye, bonus: { accuracy: 50 * might } }' };
  const { play } = facing({}, { hero: { accuracy: '-200 * other.guard', items: ['lens'] } }, files);
  expect(play('e e').monsters[0].hp).toBe(50);
  expect(play('use:lens e e').monsters[0].hp).toBe(48);
});

test('a chance and a test may be formulas', () => {
  const rules = [
    {
      on: 'turn',
      if: [{ chance: '100 * (turn - 1)' }, { test: 'turn <= 3' }],
      do: [{ change: 'out' }],
    },
  ];
  const { play } = facing({}, { rules });
  expect([1, 2, 3, 4].map(() => play('wait').hero.stats.out)).toEqual([0, 1, 2, 2]);
});

test("a drop's chance reads the slain and its killer", () => {
  const dropped = (might) =>
    facing(
      { hp: 1, drops: [{ item: 'gem', chance: '100 * (other.might - guard)' }] },
      { hero: { stats: { might } } },
      { 'items/a.yaml': 'gem:' },
    ).play('e e pickup').hero.items;
  expect([dropped(1), dropped(2)]).toEqual([[], ['gem']]);
});

test('a modifier builds on a formula', () => {
  const files = {
    'monsters/b.yaml': 'base: { damage: "max(2, other.might)", accuracy: 10 * guard }',
  };
  const troll = {
    extends: 'base',
    behavior: ['attack'],
    damage: { times: 2, plus: 1 },
    accuracy: { plus: 0.9 },
  };
  expect(facing(troll, {}, files).play('wait').hero.hp).toBe(7);
});

test.each([
  ['turn > 1', 3],
  ['mod(turn, 2)', 5],
  ['might > 1', 1],
])('with %s in a monster, five turns of waiting have %i search keys', (damage, count) => {
  const { game, state, play } = facing({ damage, speed: 100, behavior: [] });
  play('wait');
  const keys = [0, 1, 2, 3, 4].map((turn) => searchKey(game, { ...state, turn }));
  expect(new Set(keys).size).toBe(count);
});
