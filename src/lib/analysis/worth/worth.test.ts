import { describe, expect, test } from 'vitest';
import { bundleOf } from '../../../../tests/support/boards';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { startGame } from '../../engine';
import { Random } from '../../model/random';
import { botFor, gameFor, playOut, playRun } from '../simulate/run';
import { playInertRuns } from './inert-runs';
import { WorthTable } from './report';
import { describeChange, describeWorth } from './words';
import { partsOf, thingsIn, worthOf } from './worth';

function tableOf(bundle, { runs = 50, seed = 1, of, ...setup } = {}) {
  const table = new WorthTable(gameFor({ bundle }), of);
  table.add(playInertRuns({ bundle, seed, runs, paths: table.paths, bot: 'reckless', ...setup }));
  return table.report();
}

function drawn(picture, { legend, game, ...files }) {
  const { bundle, blocking } = checked(drawnProject(picture, { legend, game, files }));
  expect(blocking).toEqual([]);
  return bundle;
}

test('on a duel whose odds are known, it agrees, and 95% of its intervals hold the truth', () => {
  // The hero strikes first, and whoever hits first wins. Against an inert rat, the hero always does.
  const truth = 0.5 / (1 - 0.5 * 0.4) - 1;
  const bundle = bundleOf('##### #@r># #####', {
    hero: { hp: 1, accuracy: 0.5 },
    monsters: { rat: { accuracy: 0.6 } },
  });
  const rows = Array.from(
    { length: process.env.RUNS ? 600 : 25 },
    (_, at) => tableOf(bundle, { seed: 50 * at }).worth[0],
  );
  const covering = rows.filter(({ interval: [low, high] }) => low <= truth && truth <= high);
  expect(rows.reduce((sum, { change }) => sum + change, 0) / rows.length).toBeCloseTo(truth, 1.3);
  expect(covering.length / rows.length).toBeGreaterThanOrEqual(0.88);
  expect(rows[0].interval[1] - rows[0].interval[0]).toBeLessThan(0.3);
});

test('of tables of 60 things that only shuffle the luck, at most 1 in 20 reports a difference', () => {
  const random = Random.stream(1, 'noise');
  const ending = () => ({ outcome: random.between(0, 1) ? 'won' : 'dead', depth: 1 });
  const paths = Array.from({ length: 60 }, (_, at) => `items.i${at}`);
  const tables = Array.from({ length: 60 }, () => {
    const run = () => ({
      ...ending(),
      without: Object.fromEntries(paths.map((one) => [one, ending()])),
    });
    return worthOf(Array.from({ length: 100 }, run), paths, 'winRate');
  });
  const share = (test) => tables.filter((rows) => rows.some(test)).length / tables.length;
  expect(share(({ isBeyondNoise }) => isBeyondNoise)).toBeLessThanOrEqual(0.05);
  // Judged one by one, most tables would.
  expect(share(({ interval: [low, high] }) => low > 0 || high < 0)).toBeGreaterThan(0.3);
});

test('a monster with triple damage comes first, and the sword that helps comes last', () => {
  const foe = { hp: 6, damage: '1d3', accuracy: 0.8, behavior: ['attack'] };
  const bundle = bundleOf('########### #@.a.b.c.># ###########', {
    legend: Object.fromEntries([...'abc'].map((ref) => [ref, { class: 'monster', ref }])),
    hero: { hp: 26, damage: '1d2', accuracy: 0.8, wears: ['sword'], items: ['pebble'] },
    monsters: { a: foe, b: { ...foe, damage: '3d3' }, c: foe, unmet: foe },
    items: { sword: { slot: 'hand', bonus: { damage: 1 } }, pebble: {} },
  });
  const { worth } = tableOf(bundle, { runs: 150 });
  const words = (path) =>
    describeWorth(
      worth.find((row) => row.path === path),
      'winRate',
    );
  expect([worth[0].path, worth.at(-1).path]).toEqual(['monsters.b', 'items.sword']);
  expect(words('monsters.b')).toMatch(/^Costs \d+ points \(\d+ to \d+\)\.$/);
  expect(words('items.sword')).toMatch(/^Gives \d+ points/);
  expect(words('items.pebble')).toMatch(/^Within noise/);
  expect(words('monsters.unmet')).toBe('No run met it.');
});

describe('an inert monster', () => {
  const BOSS = `boss:
  hp: 500
  armor: 50
  damage: 99
  drops: [key]
  behavior: [{ act: { do: [{ damage: { amount: 99, to: hero } }], if: [{ chance: 50% }] } }, attack, chase]
  rules:
    - { on: start, do: [{ summon: imp }] }
    - { on: death, do: [{ damage: { amount: 99, to: hero } }, { flag: slain }] }
imp: { damage: 99 }`;

  test.each([
    ['on the grid', {}],
    ['in a battle', { combat: 'battle' }],
    [
      'whatever the formulas say',
      { formulas: { damage: 'max(5, roll) - 5 * other.armor / 50', hit: '100' } },
    ],
  ])('does no harm, falls at a blow, and leaves its key and its flag: %s', (_, game) => {
    const bundle = drawn('######### #@..m.D># #########', {
      legend: {
        m: { class: 'monster', ref: 'boss', override: '{ hp: 900 }' },
        D: { class: 'door', key: 'key' },
      },
      game,
      'monsters/all.yaml': BOSS,
      'items/all.yaml': 'key: {}',
    });
    const bot = botFor({ bundle, inert: 'monsters.boss' }, 1);
    playOut(bot);
    expect(bot.state).toMatchObject({ outcome: 'won', hero: { wounds: 0 }, story: { slain: 1 } });
    expect(playRun({ bundle }, 1).outcome).not.toBe('won');
  });

  test('leaves every floor as it was', () => {
    const floorWith = (inert) => startGame(gameFor({ bundle: deepDelve.bundle, inert }), 5).floor;
    for (const inert of ['monsters.rat', 'items.bread'])
      expect(floorWith(inert)).toEqual(floorWith());
  });
});

test('an inert key still opens its door, and an item whose rule a win needs is told apart', () => {
  const bundle = drawn('######## #@k.D..# ########', {
    legend: { k: { class: 'item', ref: 'key' }, D: { class: 'door', key: 'key' } },
    game: { hero: { items: ['horn'] } },
    'items/all.yaml':
      'key: {}\nhorn: { rules: [{ on: use, if: [{ carries: key }], do: [win] }], charges: 9 }',
  });
  const [key, horn] = tableOf(bundle, { runs: 2 }).worth;
  expect(key).toMatchObject({ path: 'items.key', change: 0, canBotsPlay: true });
  expect(describeWorth(horn, 'winRate')).toBe('Bots get stuck without it, so a win may need it.');
});

test('a monster that is asked for comes with each rule and behavior', () => {
  const bundle = drawn('###### #@m.># ######', {
    legend: { m: { class: 'monster', ref: 'bloat' } },
    'monsters/all.yaml': `bloat:
  behavior: [attack]
  rules: [{ on: death, do: [{ say: Pop }] }, { on: death, do: [{ damage: { amount: 99, to: hero } }] }]`,
  });
  const { worth } = tableOf(bundle, { runs: 10, of: ['monsters.bloat'] });
  expect(worth).toMatchObject([{ path: 'monsters.bloat', change: -1 }]);
  expect(worth[0].parts.map(({ path, change }) => [path, change])).toEqual([
    ['monsters.bloat.rules.1', -1],
    ['monsters.bloat.behavior.0', 0],
    ['monsters.bloat.rules.0', 0],
  ]);
});

describe('a run that is forked, or not played again, ends as one that is played in full', () => {
  function expectSame(setup, seeds) {
    const { content } = gameFor(setup);
    const things = thingsIn(content);
    const paths = [...things, ...partsOf(content, things[1])];
    const runs = playInertRuns({ ...setup, seed: 1, runs: seeds, paths });
    // A game of its own, so that the two share nothing.
    const apart = { ...setup, bundle: structuredClone(setup.bundle) };
    const endings = (end) =>
      runs.flatMap((run) => paths.map((inert) => [run.seed, inert, end(run, inert)]));
    const brief = ({ outcome, depth }) => `${outcome} ${depth}`;
    expect(endings((run, inert) => brief(run.without[inert] ?? run))).toEqual(
      endings(({ seed }, inert) => brief(playRun({ ...apart, inert }, seed))),
    );
    return runs.flatMap((run) =>
      Object.values(run.without).filter((one) => brief(one) !== brief(run)),
    );
  }

  test('in a dungeon', () => {
    const set = {
      'hero.hp': 7,
      'levels.depths.floors': 4,
      'generators.crypt.width': 30,
      'generators.crypt.height': 20,
    };
    const overrides = Object.entries(set).map(([path, value]) => ({ path, value }));
    const differing = expectSame(
      { bundle: deepDelve.bundle, choices: { overrides } },
      process.env.RUNS ? 30 : 2,
    );
    expect(differing.length).toBeGreaterThan(3);
  });

  test('with a guide, over several levels', () => {
    const foe = { hp: 5, damage: '1d4', accuracy: 0.7 };
    const bundle = bundleOf(
      { one: '######## #@k.rD># ########', two: '######### #@pk.bD># #########' },
      {
        legend: {
          k: { class: 'item', ref: 'key' },
          p: { class: 'item', ref: 'potion' },
          D: { class: 'door', key: 'key' },
          b: { class: 'monster', ref: 'bat' },
        },
        hero: { hp: 9, damage: '1d3', accuracy: 0.8 },
        monsters: { rat: foe, bat: foe },
        items: { key: {}, potion: { rules: [{ on: 'use', do: [{ heal: { amount: 5 } }] }] } },
      },
    );
    expect(expectSame({ bundle }, 25).length).toBeGreaterThan(3);
  });
});

test.each([
  [0.01, '+1 point'],
  [-0.01, '−1 point'],
  [0.02, '+2 points'],
])('a change of %s in win rate is put as %s', (change, words) => {
  expect(describeChange({ change, interval: [-0.05, 0.05] }, 'winRate')).toBe(
    `${words} (−5 to +5)`,
  );
});
