import { describe, expect, test } from 'vitest';
import { playing } from '../../../../tests/support/boards';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { printAction } from '../../play/actions';
import { playDuels } from './duel';
import { simulate } from './index';
import { standingOut } from './ledger';
import { depthTrials, suggestDepths, weighAtDepth } from './placing';
import { playRuns, recordRun } from './run';
import { totalsOf } from './totals';

const CORRIDOR = '############## #@m.........># ##############';

function gameWith(monsters, { picture = CORRIDOR, hero, files, legend } = {}) {
  const { bundle, blocking } = checked(
    drawnProject(picture, {
      legend: { m: { class: 'monster', ref: 'foe' }, ...legend },
      game: { hero: { hp: 100, ...hero } },
      files: { 'monsters/all.yaml': monsters, ...files },
    }),
  );
  expect(blocking).toEqual([]);
  return bundle;
}

function ledgerOf(...game) {
  const bundle = gameWith(...game);
  const { ledger } = simulate({ bundle, seed: 1, runs: 1, bot: 'reckless' });
  const { actions } = recordRun({ bundle, seed: 1, bot: 'reckless' });
  const { hero } = playing(bundle).play(actions.map(printAction).join(' '));
  return { ledger, lost: hero.maxHp - hero.hp };
}

const POISON = {
  'statuses/all.yaml':
    'poisoned: { duration: 5, rules: [{ on: turn, do: [{ damage: { amount: 2, to: self } }] }] }',
};
const BURNS = 'rules: [{ on: turn, do: [{ damage: { amount: 3, to: self } }] }]';

describe('all harm counts for the monster behind it', () => {
  test.each([
    ['its blows', 'foe: { hp: 4, damage: 3 }'],
    ['its death', 'foe: { rules: [{ on: death, do: [{ damage: { amount: 7, to: hero } }] }] }'],
    [
      'a status',
      'foe: { hp: 2, damage: 0, rules: [{ on: hit, do: [{ status: poisoned }] }] }',
      POISON,
    ],
    [
      'what it summons, and the status that this gives',
      `foe: { rules: [{ on: death, do: [{ summon: imp }] }] }
imp: { hp: 3, damage: 2, rules: [{ on: hit, do: [{ status: poisoned }] }] }`,
      POISON,
    ],
    [
      'what it throws',
      'foe: { hp: 3, damage: 0, behavior: [{ throw: { item: vial, range: 4 } }] }',
      {
        ...POISON,
        'items/all.yaml': 'vial: { rules: [{ on: land, do: [{ status: poisoned }] }] }',
      },
    ],
    [
      'what it turns into',
      'foe: { hp: 2, rules: [{ on: hurt, do: [{ transform: imp }] }] }\nimp: { hp: 3, damage: 2 }',
    ],
    [
      'terrain that it lays, however far that spreads',
      'foe: { rules: [{ on: death, do: [{ tiles: gas }] }] }',
      { 'terrain/all.yaml': `gas: { lasts: 30, spreads: 100%, ${BURNS} }` },
    ],
  ])('%s', (_, monsters, files) => {
    const { ledger, lost } = ledgerOf(monsters, { files });
    expect(lost).toBeGreaterThan(3);
    expect(ledger).toMatchObject([{ monster: 'foe', depth: 1, met: 1, hpLost: lost, deaths: 0 }]);
  });
});

test("a trap's poison is no monster's", () => {
  const { ledger, lost } = ledgerOf('foe: { hp: 2, damage: 1 }', {
    picture: '############## #@m.t.......># ##############',
    legend: { t: { class: 'trap', do: '[{ status: poisoned }]' } },
    files: POISON,
  });
  expect([ledger[0].hpLost, lost]).toEqual([1, 13]);
});

test('a death by poison counts for the spider, while the last blow is still the poison', () => {
  const bundle = gameWith(
    'foe: { hp: 2, damage: 0, rules: [{ on: hit, do: [{ status: poisoned }] }] }',
    {
      hero: { hp: 7 },
      files: POISON,
    },
  );
  const { ledger, killers } = simulate({ bundle, seed: 4, runs: 5, bot: 'reckless' });
  expect(killers).toEqual({ 'statuses.poisoned': 5 });
  expect(ledger).toMatchObject([{ met: 5, hpLost: 35, deaths: 5, seeds: [4, 5, 6] }]);
});

test('an item that is spent on a fight counts as its supplies', () => {
  const { ledger } = ledgerOf('foe: { hp: 60, damage: 9 }', {
    hero: { items: ['bolt'] },
    files: {
      'items/all.yaml':
        'bolt: { rules: [{ on: use, do: [{ damage: { amount: 60, to: nearest, range: 5 } }] }] }',
    },
  });
  expect(ledger).toMatchObject([{ monster: 'foe', met: 1, supplies: 1 }]);
});

describe('a duel costs', () => {
  const duelWith = (monsters, files) => ({
    bundle: gameWith(monsters, { files }),
    monster: 'foe',
    seed: 1,
    runs: 1,
  });

  test('the poison that outlives the monster', () => {
    const spider = 'foe: { hp: 2, damage: 0, rules: [{ on: hit, do: [{ status: poisoned }] }] }';
    expect(playDuels(duelWith(spider, POISON))).toMatchObject({ wins: 1, lost: 10, turns: 2 });
  });

  test('the gas that it leaves, until the hero has walked out of it', () => {
    const bloat = 'foe: { rules: [{ on: death, do: [{ tiles: { terrain: gas, range: 2 } }] }] }';
    const duel = duelWith(bloat, { 'terrain/all.yaml': `gas: { lasts: 20, ${BURNS} }` });
    expect(playDuels(duel).lost).toBe(6);
  });

  test("what its formulas give at the hero's depth", () => {
    const duel = duelWith('foe: { hp: 2, damage: 2 * depth }');
    const [hero] = playRuns(duel)[0].arrivals;
    const lostAt = (depth) => playDuels({ ...duel, snapshot: { ...hero, depth } }).lost;
    expect([lostAt(1), lostAt(7)]).toEqual([2, 14]);
  });
});

test('stuck runs are listed by seed', () => {
  const bundle = gameWith('foe: {}', { picture: '##### #@#># #####' });
  expect(simulate({ bundle, seed: 3, runs: 2 }).stuckSeeds).toEqual([3, 4]);
});

test('a fight can be watched from where it begins', () => {
  const bundle = gameWith('foe: { hp: 4, behavior: [attack] }', {
    picture: '######### #@....m># #########',
  });
  const [{ fights }] = simulate({ bundle, seed: 1, runs: 1 }).ledger;
  const { actions, position } = recordRun({ bundle, seed: 1, turn: fights[0].turn });
  const { play } = playing(bundle);
  expect(play(actions.slice(0, position).map(printAction).join(' ')).hero.hp).toBe(100);
  expect(play(printAction(actions[position])).hero.hp).toBe(99);
});

test('a monster that is far too strong for its floors stands out, and fits none of them', () => {
  const choices = { overrides: [{ path: 'monsters.bat', value: { hp: 12, damage: '2d6' } }] };
  const setup = { bundle: deepDelve.bundle, choices, turnCap: 250 };
  const runs = playRuns({ ...setup, seed: 1, runs: 12 });
  const { ledger } = totalsOf(runs);
  expect(standingOut(ledger)[0].row.monster).toBe('bat');
  const verdictOn = (monster) =>
    suggestDepths(
      depthTrials(monster, runs, ledger).map((trial) => weighAtDepth({ ...setup, ...trial })),
    ).verdict;
  expect(verdictOn('troll')).toBe('tooStrong');
});

test('the depths that are suggested lie in a row round the best fit', () => {
  const costs = (...all) => all.map((cost, at) => ({ depth: at + 1, level: 'a', cost, usual: 4 }));
  const depthsOf = (...all) => suggestDepths(costs(...all)).depths.map(({ depth }) => depth);
  expect(depthsOf(20, 9, 5, 4, 3, 1, 3)).toEqual([3, 4, 5]);
  expect(suggestDepths(costs(1, 0.5))).toMatchObject({
    verdict: 'tooWeak',
    depths: [{ depth: 1 }],
  });
  expect(suggestDepths([])).toBeUndefined();
});
