import { expect, test } from 'vitest';
import { bundleOf } from '../../../../tests/support/boards';
import { prove, Prover } from './prove';

const LEGEND = {
  k: { class: 'item', ref: 'key' },
  D: { class: 'door', key: 'key' },
  U: { class: 'door', key: 'key', consumes: true },
  n: { class: 'npc', ref: 'n' },
  T: { class: 'monster', ref: 'troll' },
};

function proved(picture, content) {
  const bundle = bundleOf(picture, { legend: LEGEND, items: { key: {} }, ...content });
  const proof = prove({ bundle, budget: 2 });
  for (const { set } of proof.repairs.filter((repair) => repair.set)) {
    const overrides = Object.entries(set).map(([path, value]) => ({ path, value }));
    expect(prove({ bundle, choices: { overrides }, budget: 1 }).verdict).toBe('winnable');
  }
  return proof;
}

const TROLL = {
  hero: { hp: 7 },
  monsters: { troll: { hp: 3, damage: 10, behavior: [{ attack: {} }] } },
};

test('a fight that cannot be survived names the foe, the margin, and the least changes first', () => {
  const { verdict, route, cause, repairs } = proved('@T>', TROLL);
  expect([verdict, route, cause.text]).toEqual([
    'unwinnable',
    'winnable',
    'The route is open, but the troll kills the hero: 14 hit points short.',
  ]);
  expect(repairs.map(({ text }) => text)).toEqual([
    'Lower the hit points of the troll from 3 to 1.',
    'Lower the damage of the troll from 10 to 3.',
    "Raise the hero's hit points from 7 to 21.",
    "Raise the hero's damage from 1 to 3.",
  ]);
});

test('a hero who cannot die gets past the same troll', () => {
  const bundle = bundleOf('@T>', { legend: LEGEND, items: { key: {} }, ...TROLL });
  expect(prove({ bundle, invulnerable: true })).toMatchObject({
    verdict: 'winnable',
    shortest: true,
    turns: 5,
  });
});

test('hunger is named, and more food is offered', () => {
  const { cause, repairs } = proved('@.......>', {
    hero: { hp: 1 },
    stats: { food: { start: 3 } },
    rules: [
      { on: 'turn', if: [{ stat: { name: 'food', max: 0 } }], do: [{ damage: { amount: 1 } }] },
      { on: 'turn', do: [{ change: { stat: 'food', by: -1 } }] },
    ],
  });
  expect(cause.text).toContain('hunger');
  expect(repairs.map(({ set }) => set)).toContainEqual({ 'stats.food.start': 7 });
});

test.each([
  ['@.Dk>', {}, { edit: { type: 'move', object: 4, to: { x: 1, y: 0 } } }],
  ['@#>', {}, { edit: { type: 'openWall', at: { x: 1, y: 0 } } }],
  ['k@UU>', {}, { edit: { type: 'property', name: 'consumes', value: false } }],
  ['@n>', { npcs: { n: {} } }, { edit: { type: 'remove', object: 2 } }],
])('%s is mended by an edit of the map', (picture, content, repair) => {
  expect(proved(picture, content).repairs[0]).toMatchObject(repair);
});

test('a trade that is needed twice is made repeatable', () => {
  const { repairs } = proved('n@UU>', { npcs: { n: { trades: [{ gives: ['key'] }] } } });
  expect(repairs.map(({ set }) => set)).toContainEqual({ 'npcs.n.trades.0.repeat': true });
});

test('a key that drops by chance is made to drop always', () => {
  const monsters = { troll: { hp: 1, behavior: [], drops: [{ item: 'key', chance: 0.5 }] } };
  expect(proved('T@D>', { monsters }).repairs.map(({ set }) => set)).toContainEqual({
    'monsters.troll.drops.0.chance': 1,
  });
});

test('a guard that cannot be passed is named though rats roam the rooms before it', () => {
  const rooms = 'r.........##### ....r.....##### @.........T...> ......r...##### ..r.......#####';
  const monsters = {
    ...TROLL.monsters,
    rat: { hp: 1, behavior: [{ attack: {} }, { wander: {} }] },
  };
  const { verdict, cause } = new Prover({
    bundle: bundleOf(rooms, { legend: LEGEND, items: { key: {} }, ...TROLL, monsters }),
  }).after('verdict');
  expect([verdict, cause.text]).toEqual([
    'unwinnable',
    'The route is open, but the troll kills the hero.',
  ]);
});

test('a number that a difficulty scales is told as it is written', () => {
  const difficulties = { hard: { 'monsters.*.damage': { times: 2 } } };
  const { repairs, cause } = proved('@T>', { ...TROLL, difficulties });
  expect(repairs.map(({ text }) => text)).toContain('Lower the damage of the troll from 10 to 1.');
  expect(cause.place).toMatchObject({ x: 1, y: 0 });
});

test('hunger is settled on a large map, since more food is no worse', () => {
  const rows = Array.from({ length: 20 }, (_, y) =>
    y % 4 === 1 ? `.${'#'.repeat(29)}` : y % 4 === 3 ? `${'#'.repeat(29)}.` : '.'.repeat(30),
  );
  const bundle = bundleOf(['@' + '.'.repeat(29), ...rows, '.'.repeat(29) + '>'].join(' '), {
    hero: { hp: 10 },
    stats: { food: { start: 150 } },
    rules: [
      { on: 'turn', if: [{ stat: { name: 'food', max: 0 } }], do: [{ damage: { amount: 1 } }] },
      { on: 'turn', do: [{ change: { stat: 'food', by: -1 } }] },
    ],
  });
  expect(new Prover({ bundle }).after('verdict').verdict).toBe('unwinnable');
});

test('a price that cannot be met is named, whatever else is on sale', () => {
  const purse = {
    rules: [
      { on: 'pickup', do: [{ take: { item: 'purse' } }, { change: { stat: 'coins', by: 10 } }] },
    ],
  };
  const trades = [
    { costs: { coins: 25 }, gives: ['key'] },
    { costs: { coins: 5 }, gives: ['gem'] },
  ];
  const content = {
    legend: { ...LEGEND, p: { class: 'item', ref: 'purse' } },
    items: { key: {}, gem: {}, purse },
  };
  expect(
    proved('np@D>', { ...content, stats: { coins: {} }, npcs: { n: { trades } } }).cause.text,
  ).toBe('The n at 0, 0 in hall asks for 25 coins, and the hero can never bring that.');
});
