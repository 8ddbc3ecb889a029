import { expect, test } from 'vitest';
import { playingDrawn } from '../../../../tests/support/drawn';

const facing = (ogre, game = {}, files = {}) =>
  playingDrawn('@m.', {
    legend: { m: { class: 'monster', ref: 'ogre' } },
    files: {
      'monsters/a.yaml': JSON.stringify({ ogre: { hp: 3, behavior: [], xp: 5, ...ogre } }),
      ...files,
    },
    game: { stats: { tally: {} }, ...game, hero: { damage: 9, ...game.hero } },
    mayWarn: true,
  });

const tallying = (on, by = 1) => ({ on, do: [{ change: { stat: 'tally', by, to: 'hero' } }] });

test('whoever has hit points after its dying rules lives on, and has been hurt and not killed', () => {
  const rules = [
    { on: 'dying', if: ['once'], do: [{ heal: 2 }] },
    tallying('hurt'),
    tallying('death', 10),
  ];
  const { play } = facing(
    { rules },
    { hero: { rules: [tallying('kill', '100 * dealt + other.maxHp * 1000')] } },
  );
  expect(play('e')).toMatchObject({ monsters: [{ hp: 2 }], hero: { stats: { tally: 1 } } });
  expect(play('e')).toMatchObject({ monsters: [], hero: { stats: { tally: 3211 } } });
});

test.each([
  ['gives it a status', [{ status: { ref: 'pale', to: 'self' } }], []],
  ['hurts it again', [{ damage: { amount: 5, to: 'self' } }], []],
  ['heals and hurts it for ever', ['heal', { damage: { amount: 5, to: 'self' } }], []],
  ['gives it a status that heals', [{ status: { ref: 'undying', to: 'self' } }], [1]],
  ['raises its hit points', [{ status: { ref: 'huge', to: 'self' } }], [4]],
])('a dying rule that %s decides whether it lives, and it dies only once', (_, effects, left) => {
  const statuses =
    'pale:\nundying: { rules: [{ on: start, do: [heal] }] }\nhuge: { bonus: { hp: 4 } }';
  const { monsters, log } = facing(
    { rules: [{ on: 'dying', do: effects }] },
    {},
    { 'statuses/a.yaml': statuses },
  ).play('e');
  expect(monsters.map(({ hp }) => hp)).toEqual(left);
  expect(log.join().split('dies').length - 1).toBe(1 - left.length);
});

test('an amulet saves the hero once', () => {
  const amulet = { slot: 'neck', rules: [{ on: 'dying', do: [{ take: 'amulet' }, { heal: 5 }] }] };
  const { play } = facing(
    { damage: 50, behavior: ['attack'] },
    { hero: { wears: ['amulet'] } },
    { 'items/a.yaml': JSON.stringify({ amulet }) },
  );
  expect(play('wait')).toMatchObject({ outcome: 'playing', hero: { hp: 5, items: [] } });
  expect(play('wait').outcome).toBe('dead');
});

test("each level gained sets off the game's rules and the hero's", () => {
  const game = {
    experience: { perLevel: 2 },
    rules: [tallying('levelUp')],
    hero: { rules: [tallying('levelUp', 10)] },
  };
  expect(facing({}, game).play('e').hero.stats.tally).toBe(22);
});

test('an item answers being taken off, however that comes about, and being dropped', () => {
  const ring = { slot: 'hand', rules: [tallying('unequip'), tallying('drop', 10)] };
  const files = { 'items/a.yaml': JSON.stringify({ ring, glove: { slot: 'hand' } }) };
  const { play } = facing({}, { hero: { wears: ['ring'], items: ['glove'] } }, files);
  const steps = ['use:ring', 'use:ring use:glove', 'use:ring drop:ring', 'pickup drop:ring'];
  expect(steps.map((actions) => play(actions).hero.stats.tally)).toEqual([1, 2, 13, 23]);
});

test('a monster that resists blows wholly is hurt only by other harm', () => {
  const abilities = [{ id: 'zap', do: [{ damage: { amount: 1, to: 'foes' } }] }];
  const { play } = facing({ resistBlows: 1 }, { hero: { abilities } });
  expect(play('e')).toMatchObject({
    log: ['You hit the ogre.', 'The ogre is unharmed.'],
    monsters: [{ hp: 3 }],
  });
  expect(play('ability:zap').monsters[0].hp).toBe(2);
});

test("the shares of blows that the hero's equipment resists add up", () => {
  const files = {
    'items/a.yaml':
      'mail: { slot: body, bonus: { resistBlows: 50% } }\nhelm: { extends: mail, slot: head }',
  };
  const { play } = facing(
    { damage: 4, behavior: ['attack'] },
    { hero: { items: ['mail', 'helm'] } },
    files,
  );
  expect(['wait', 'use:mail', 'use:helm'].map((action) => play(action).hero.hp)).toEqual([
    16, 14, 14,
  ]);
});
