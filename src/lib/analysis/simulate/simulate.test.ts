import { describe, expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { printAction } from '../../play/actions';
import { wilson } from '../statistics';
import { nameOfPath } from '../../play/cause';
import { playDuels, typicalHero } from './duel';
import { simulate } from './index';
import { describeStuck, survivalOf } from './rates';
import { mergeReports, readReport, reportOf } from './report';
import { playRun, playRuns, recordRun } from './run';
import { totalsOf } from './totals';

/** The hero strikes first, and each hit takes one hit point. */
function exactOdds(mine, theirs, myAim, theirAim) {
  if (theirs === 0) return 1;
  if (mine === 0) return 0;
  const after = (hp, foe) => exactOdds(hp, foe, myAim, theirAim);
  const onHit =
    theirs === 1
      ? 1
      : theirAim * after(mine - 1, theirs - 1) + (1 - theirAim) * after(mine, theirs - 1);
  const onMiss = theirAim * after(mine - 1, theirs);
  return (myAim * onHit + (1 - myAim) * onMiss) / (1 - (1 - myAim) * (1 - theirAim));
}

const corridor = (mine, theirs, myAim, theirAim, game = {}) =>
  bundleOf('##### #@r># #####', {
    hero: { hp: mine, accuracy: myAim },
    monsters: { rat: { hp: theirs, accuracy: theirAim } },
    ...game,
  });

const isWithin = ([low, high], truth) => low <= truth && truth <= high;

describe('on duels whose odds are known', () => {
  const DUELS = [
    [3, 4, 0.6, 0.5],
    [2, 5, 0.7, 0.6],
    [5, 3, 0.5, 0.8],
  ];

  test.each(['bump', 'battle'].flatMap((combat) => DUELS.map((duel) => [combat, duel])))(
    'the rate agrees: %s %j',
    (combat, duel) => {
      const [bundle, truth, runs] = [
        corridor(...duel, { combat, battle: { flee: 0, timing: false } }),
        exactOdds(...duel),
        // A battle takes ten times as long, so only the long tests play as many.
        combat === 'bump' || process.env.RUNS ? 2000 : 400,
      ];
      const error = Math.sqrt((truth * (1 - truth)) / runs);
      const { winRate, stuck } = simulate({ bundle, seed: 1, runs, bot: 'reckless' });
      const { wins } = playDuels({ bundle, monster: 'rat', seed: 1, runs, bot: 'reckless' });
      expect(stuck).toBe(0);
      for (const rate of [winRate, wins / runs])
        expect(Math.abs(rate - truth)).toBeLessThan(3 * error);
    },
  );

  test('the interval covers the truth about 95% of the time', () => {
    const [bundle, truth] = [corridor(...DUELS[0]), exactOdds(...DUELS[0])];
    const reports = Array.from({ length: 400 }, (_, index) =>
      simulate({ bundle, seed: 1 + 50 * index, runs: 50 }),
    );
    const coverage =
      reports.filter(({ interval }) => isWithin(interval, truth)).length / reports.length;
    expect(coverage).toBeGreaterThan(0.92);
    expect(coverage).toBeLessThan(0.98);
  });
});

test('a report says where the hero died, and of what', () => {
  const bundle = corridor(2, 9, 1, 1, { items: { hat: {} }, hero: { hp: 2, items: ['hat'] } });
  expect(simulate({ bundle, seed: 5, runs: 3 })).toMatchObject({
    seeds: [[5, 7]],
    wins: 0,
    turns: 6,
    reached: [3],
    died: [3],
    killers: { 'monsters.rat': 3 },
    deaths: { 'hall 1 1': 3 },
    health: [6],
    neverUsed: ['items.hat'],
  });
});

test('a key that opens a door and an item that is traded away count as used', () => {
  const { bundle } = checkProject(readFolder('content/quest'));
  const { had, neverUsed } = simulate({ bundle, seed: 1, runs: 3 });
  expect(Object.keys(had)).toEqual(expect.arrayContaining(['items.iron-key', 'items.lost-book']));
  expect(neverUsed).toEqual([]);
});

test('a knockout in a game with checkpoints is a loss', () => {
  const run = playRun({ bundle: corridor(1, 9, 1, 1, { death: 'checkpoint' }) }, 1);
  expect(run).toMatchObject({ outcome: 'dead', turns: 1 });
});

test('a run that gets nowhere is stuck, and no death', () => {
  const walledIn = simulate({ bundle: bundleOf('##### #@#># #####'), seed: 1, runs: 2 });
  const capped = simulate({ bundle: corridor(9, 9, 0, 0), seed: 1, runs: 2, turnCap: 30 });
  for (const report of [walledIn, capped])
    expect(report).toMatchObject({ stuck: 2, wins: 0, died: [0], killers: {} });
  expect([capped.turns, capped.stuckTurns]).toEqual([60, 60]);
});

test('a stuck run is no loss, and with many the report says so, and where', () => {
  const run = (seed, outcome, depth) => ({
    ...{ seed, outcome, depth, turns: 1, health: [], had: [], used: [] },
    ...{ place: { level: 'hall', floor: depth, x: 1, y: 2 }, isOnMap: depth === 1 },
  });
  const ends = [...Array(6).fill(['won', 2]), ['dead', 1], ['dead', 2], ['stuck', 1], ['stuck', 2]];
  const reportOn = (all) =>
    reportOf({ bundle: corridor(1, 1, 1, 1) }, totalsOf(all.map((end, seed) => run(seed, ...end))));
  const few = reportOn(ends);
  expect(few).toMatchObject({ canBotsPlay: true, winRate: 0.75, interval: wilson(6, 8) });
  expect(survivalOf(few).map(({ reached }) => reached)).toEqual([1, 7 / 8]);
  const many = reportOn([...ends, ['stuck', 2]]);
  expect(many).toMatchObject({ canBotsPlay: false, stalls: { 'hall 1 2': 1, 'hall 2': 2 } });
  expect(describeStuck(many)).toBe('3 of 11 runs got stuck, most often on floor 2 of hall.');
});

test.each([
  [{ stat: { name: 'food', max: 0 } }, 'stats.food', 'lack of food'],
  [{ stat: { name: 'hunger', max: 0 } }, 'stats.hunger', 'hunger'],
  [{ not: [{ flag: 'blessed' }] }, 'flags.blessed', 'blessed'],
  [{ chance: 1 }, 'game.rules.1', 'rule 2 of the game'],
])('a death by a rule of the game goes by what that reads: %j', (condition, killer, name) => {
  const { bundle, content } = checked(
    drawnProject('@...>', {
      game: {
        stats: { food: { start: 1 }, hunger: {} },
        rules: [
          { on: 'turn', do: [{ change: { stat: 'food', by: -1 } }] },
          { on: 'turn', if: [condition], do: [{ damage: 99 }, { flag: 'blessed' }] },
        ],
      },
    }),
  );
  expect(playRun({ bundle }, 1).killer).toBe(killer);
  expect(nameOfPath(content, killer)).toBe(name);
});

describe('reports', () => {
  const bundle = corridor(3, 4, 0.6, 0.5);
  const part = (seed, runs, more) => simulate({ bundle, seed, runs, ...more });

  test('merge, in any order, into what one long job gives', () => {
    const parts = [part(31, 10), part(1, 12), part(13, 18)].map((one) =>
      readReport(JSON.stringify(one)),
    );
    expect(JSON.stringify(mergeReports(parts))).toBe(JSON.stringify(part(1, 40)));
    expect(part(1, 40)).toMatchObject(totalsOf(playRuns({ bundle, seed: 1, runs: 40 })));
  });

  test('of 0.1, which do not say where runs got stuck, are still read', () => {
    const old = { ...part(1, 5), stalls: undefined, stalled: undefined, canBotsPlay: undefined };
    expect(mergeReports([readReport(JSON.stringify(old))])).toMatchObject({ runs: 5, stalls: {} });
  });

  test('do not merge if they share a seed, or are of different things', () => {
    expect(() => mergeReports([part(1, 10), part(8, 5)])).toThrow('Seed 8 would be counted twice.');
    expect(() => mergeReports([part(1, 1), part(2, 1, { bot: 'careful' })])).toThrow(
      /differ in their bot/,
    );
    expect(() => mergeReports([part(1, 1), part(2, 1, { bundle: corridor(9, 4, 1, 1) })])).toThrow(
      /their content/,
    );
  });

  test.each([
    ['{', /not JSON/],
    ['[]', /not a report/],
    [{ format: 2 }, /format 2, from a newer/],
    [{ wins: -1 }, /"wins" is missing or damaged/],
    [{ seeds: [[1]] }, /"seeds"/],
    [{ killers: { a: 'x' } }, /"killers"/],
  ])('are refused when damaged: %j', (damage, message) => {
    const text = typeof damage === 'string' ? damage : JSON.stringify({ ...part(1, 1), ...damage });
    expect(() => readReport(text)).toThrow(message);
  });
});

describe('in Deep Delve', () => {
  const { bundle } = deepDelve;
  const runs = playRuns({ bundle, seed: 1, runs: 4 });

  test('the actions of a run, played again, end the same way', () => {
    const { seed, outcome, turns, depth } = runs[1];
    const actions = recordRun({ bundle, seed }).actions.map(printAction).join(' ');
    expect(playing(bundle, { seed }).play(actions)).toMatchObject({ outcome, turn: turns, depth });
  });

  test('a duel is fought by the hero as it is by then', () => {
    const snapshot = typicalHero(runs, 'skeleton');
    const duel = { bundle, monster: 'skeleton', seed: 1, runs: 50 };
    expect(snapshot.depth).toBeGreaterThanOrEqual(4);
    expect(playDuels({ ...duel, snapshot }).lost).toBeLessThan(playDuels(duel).lost * 0.75);
  });
});
