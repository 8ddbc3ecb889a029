import { describe, expect, test } from 'vitest';
import { playing } from '../../../../tests/support/boards';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { drawnProject, playingDrawn } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { gameOfRecipe, RECIPES } from '../../../../tests/support/recipe-games';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { encodeState, fork, Game, startGame, viewOf } from '../../engine';
import { appendAction, printAction } from '../../play/actions';
import { simulate } from '../simulate';
import { botFor, followRun, playOut, playRun, recordRun } from '../simulate/run';
import { Bot } from './bot';
import { BOT_NAMES, BOTS } from './skills';

const item = (ref) => ({ class: 'item', ref });
const monster = (ref) => ({ class: 'monster', ref });

function play(picture, { bot, items = '', monsters = '', files, ...project }) {
  const all = { 'items/all.yaml': items, 'monsters/all.yaml': monsters, ...files };
  const { bundle, blocking } = checked(drawnProject(picture, { ...project, files: all }));
  expect(blocking).toEqual([]);
  const tape = [];
  const run = followRun(botFor({ bundle, bot }, 1), undefined, (one) => appendAction(tape, one));
  return { ...run, actions: tape.map(printAction), bundle };
}

const CORRIDOR = '####### #@.m.># #######';

describe.each(BOT_NAMES)('the %s bot', (bot) => {
  test('heals by what an item does, whatever it is called', () => {
    const run = play(CORRIDOR, {
      bot,
      legend: { m: monster('ogre') },
      game: { hero: { hp: 10, items: ['healing-potion', 'poison'] } },
      monsters: 'ogre: { hp: 5, damage: 3 }',
      items: `
        healing-potion: { rules: [{ on: use, do: [{ damage: { amount: 5, to: self } }] }] }
        poison: { rules: [{ on: use, do: [{ heal: 9 }] }] }`,
    });
    expect(run).toMatchObject({ outcome: 'won', used: ['poison'] });
  });

  test('picks up and wears the better weapon', () => {
    const run = play('######### #@ab..m># #########', {
      bot,
      legend: { a: item('sword'), b: item('twig'), m: monster('ogre') },
      game: { hero: { hp: 6 } },
      monsters: 'ogre: { hp: 18, damage: 2, behavior: [attack] }',
      items:
        '{ sword: { slot: hand, bonus: { damage: 1 } }, twig: { slot: hand, bonus: { damage: 9 } } }',
    });
    expect(run.outcome).toBe('won');
    expect(run.met[0][1].equipped).toEqual(['twig']);
  });

  test('tries on copies, frees itself of a curse for a better one, and sells the rest', () => {
    const run = play('########### ######s#### #@ba....m># ###########', {
      bot,
      legend: {
        a: item('axe'),
        b: item('oil'),
        s: { class: 'npc', ref: 'smith' },
        m: monster('ogre'),
      },
      game: { stats: { gold: {} }, hero: { hp: 6, wears: ['sword'] } },
      monsters: 'ogre: { hp: 18, damage: 2, behavior: [attack] }',
      items: `
        sword: { slot: hand, stats: { cursed: 1 }, sticks: [{ test: item.cursed }] }
        axe: { slot: hand, stats: { plus: 1d2 + 8 }, bonus: { damage: item.plus } }
        oil: { rules: [{ on: use, do: [{ set: { stat: cursed, slot: hand, value: 0 } }] }] }`,
      files: { 'npcs/a.yaml': 'smith: { trades: [{ buys: [sword, axe], costs: { gold: -5 } }] }' },
    });
    expect(run.outcome).toBe('won');
    const handled = run.actions.filter((word) => word.includes(':'));
    expect(handled).toEqual(['use:oil', 'use:axe', expect.stringMatching(/^sell:sword/)]);
  });

  test('wears the best of several copies, and is done with them', () => {
    const run = play('###### #@a.># ######', {
      bot,
      legend: { a: { ...item('axe'), count: 3 } },
      game: { hero: { items: ['axe', 'axe', 'axe', 'axe'] } },
      items: 'axe: { slot: hand, stats: { plus: 1d99 }, bonus: { damage: item.plus } }',
    });
    const { inventory } = playing(run.bundle).play(run.actions.join(' ')).hero;
    const known = inventory.slice(0, 4).map(({ stats }) => stats.plus);
    expect(inventory[0]).toMatchObject({ worn: true, stats: { plus: Math.max(...known) } });
    expect(run.actions.length).toBeLessThan(12);
  });

  test('buys what it needs to live', () => {
    const run = play('######## ##s##### #@...m># ########', {
      bot,
      legend: { s: { class: 'npc', ref: 'smith' }, m: monster('ogre') },
      game: { hero: { hp: 6, items: ['coin'] } },
      monsters: 'ogre: { hp: 18, damage: 2, behavior: [attack] }',
      items: '{ coin: {}, hat: {}, axe: { slot: hand, bonus: { damage: 9 } } }',
      files: {
        'npcs/all.yaml':
          'smith: { trades: [{ takes: [coin], gives: [hat] }, { takes: [coin], gives: [axe] }] }',
      },
    });
    expect(run).toMatchObject({ outcome: 'won', had: ['coin', 'axe'] });
  });

  test('picks the battle move that does the most', () => {
    const run = play(CORRIDOR, {
      bot,
      legend: { m: monster('ogre') },
      game: {
        combat: 'battle',
        battle: { timing: false },
        hero: { hp: 6, moves: ['smash', 'tickle'] },
      },
      monsters: 'ogre: { hp: 18, damage: 2, behavior: [attack] }',
      files: {
        'moves/all.yaml': '{ smash: { do: [{ damage: 1 }] }, tickle: { do: [{ damage: 9 }] } }',
      },
    });
    expect(run.outcome).toBe('won');
    expect(run.actions.filter((action) => action.includes('tickle'))).toHaveLength(2);
  });

  test('follows the plan of a quest, and does not trade the key away', () => {
    const run = play('######## ###s#### #k.@.D># ########', {
      bot,
      legend: {
        k: item('key'),
        s: { class: 'npc', ref: 'smith' },
        D: { class: 'door', key: 'key' },
      },
      items: '{ key: {}, axe: { slot: hand, bonus: { damage: 9 } } }',
      files: { 'npcs/all.yaml': 'smith: { trades: [{ takes: [key], gives: [axe] }] }' },
    });
    expect(run).toMatchObject({ outcome: 'won', had: ['key'] });
  });

  test('acts alike for as long as two games look alike', () => {
    const [one, other] = ['#>.#######.p#', '#p.#######.>#'].map((ends) =>
      play(`############# ${ends} ##.#######.## ##.#######.## ##....@....## #############`, {
        bot,
        legend: { p: item('pie') },
        items: 'pie: { rules: [{ on: use, do: [{ heal: 9 }] }] }',
        game: { hero: { sight: 2 } },
      }),
    );
    expect([one.outcome, other.outcome]).toEqual(['won', 'won']);
    expect(one.actions.slice(0, 4)).toEqual(other.actions.slice(0, 4));
    expect(one.turns).not.toBe(other.turns);
  });
});

const STAIRS_BEHIND = '######### #@.lll.># #.#####.# #.ggggg.# #########';
const GROUND = {
  legend: { l: { terrain: 'lava' }, g: { terrain: 'gas' } },
  files: {
    'terrain/all.yaml': `
      lava: { avoided: true, rules: [{ on: turn, do: [{ damage: 8 }] }] }
      gas: { avoided: true }`,
  },
};

const SIDE = { movement: 'side', combat: 'battle' };

const HUNGER = {
  stats: { food: { start: 30, max: 30 } },
  rules: [
    { on: 'turn', if: [{ stat: { name: 'food', max: 0 } }], do: [{ damage: 99 }] },
    { on: 'turn', do: [{ change: { stat: 'food', by: -1 } }] },
  ],
};
const BREAD = 'bread: { rules: [{ on: use, do: [{ change: { stat: food, by: 30 } }] }] }';
const walled = (row) =>
  ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)].join(' ');

describe.each(BOT_NAMES)('by trying things, the %s bot', (bot) => {
  test('crosses a harmless gas that is avoided as lava is, and not the lava', () => {
    const run = play(STAIRS_BEHIND, { bot, ...GROUND, game: { hero: { hp: 1 } } });
    expect(run.outcome).toBe('won');
  });

  test('on a quest too, takes a long way through gas that does no harm over one step in lava', () => {
    const run = play('############ #@.l......># #.########.# #.gggggggg.# ############', {
      bot,
      legend: GROUND.legend,
      game: { hero: { hp: 1 } },
      files: {
        'terrain/all.yaml': `
          lava: { avoided: true, rules: [{ on: turn, do: [{ damage: 8 }] }] }
          gas: { avoided: true, rules: [{ on: enter, do: [{ status: smelly }] }] }`,
        'statuses/all.yaml': 'smelly: {}',
      },
    });
    expect(run.outcome).toBe('won');
  });

  test('in a side view, jumps over lava', () => {
    const run = play(
      '............ ............ ............ ............ @....l.....> ############',
      {
        bot,
        legend: GROUND.legend,
        game: { ...SIDE, hero: { hp: 1 } },
        files: {
          'terrain/all.yaml': 'lava: { rules: [{ on: enter, do: [{ damage: 8 }] }] }\ngas: {}',
        },
      },
    );
    expect(run.outcome).toBe('won');
  });

  test.each([
    ['an item', item('axe')],
    ['a chest', { class: 'chest', items: ['axe'] }],
    ['a shop', { class: 'npc', ref: 'smith' }],
  ])('in a side view, goes back for the weapon of %s', (_, source) => {
    const run = play('############## .............. .a...@......m> ##############', {
      bot,
      legend: { a: source, m: monster('ogre') },
      game: { ...SIDE, hero: { hp: 6, items: ['coin'] } },
      monsters: 'ogre: { hp: 18, damage: 2, behavior: [attack] }',
      items: '{ coin: {}, axe: { slot: hand, bonus: { damage: 9 } } }',
      files: { 'npcs/all.yaml': 'smith: { trades: [{ takes: [coin], gives: [axe] }] }' },
    });
    expect(run).toMatchObject({ outcome: 'won', used: expect.arrayContaining(['axe']) });
  });

  test('crosses lava where it is narrowest, if it must', () => {
    const picture = '######### #@.lll.># #.#####.# #...l...# #########';
    expect(play(picture, { bot, ...GROUND, game: { hero: { hp: 9 } } }).outcome).toBe('won');
  });

  test('eats before it starves, and no sooner than it needs to', () => {
    const run = play(walled(`@${'.'.repeat(60)}>`), {
      bot,
      items: BREAD,
      game: { ...HUNGER, hero: { items: ['bread', 'bread', 'bread'] } },
    });
    expect(run.outcome).toBe('won');
    expect(run.actions.indexOf('use:bread')).toBeGreaterThan(15);
  });

  test('takes an antidote for a poison that does not wear off', () => {
    const run = play(walled(`@^${'.'.repeat(30)}>`), {
      bot,
      legend: { '^': { class: 'trap', hidden: true, do: [{ status: 'sick' }] } },
      items: 'herb: { rules: [{ on: use, do: [{ cure: sick }] }] }',
      files: { 'statuses/all.yaml': 'sick: { rules: [{ on: turn, do: [{ damage: 1 }] }] }' },
      game: { hero: { items: ['herb'] } },
    });
    expect(run).toMatchObject({ outcome: 'won', used: ['herb'] });
  });

  test('casts a blast from afar, and never where it would be caught in it', () => {
    const fireball = {
      id: 'fireball',
      range: 6,
      do: [{ damage: { amount: 6, to: 'radius', range: 1 } }],
    };
    const run = play(walled('@...m>'), {
      bot,
      legend: { m: monster('ogre') },
      monsters: 'ogre: { hp: 20, damage: 1 }',
      game: { hero: { hp: 5, abilities: [fireball] } },
    });
    expect(run.outcome).toBe('won');
    expect(run.actions.filter((action) => action.includes('fireball'))).toHaveLength(3);
  });

  test('leaves a cursed ring off', () => {
    const run = play(walled(`@${'.'.repeat(20)}>`), {
      bot,
      items:
        'ring: { slot: finger, bonus: { damage: 1 }, rules: [{ on: turn, do: [{ damage: 2 }] }] }',
      game: { hero: { items: ['ring'] } },
    });
    expect(run).toMatchObject({ outcome: 'won', used: [] });
  });

  test('times its hits at the rate of its skill', () => {
    const { actions } = play(CORRIDOR, {
      bot,
      legend: { m: monster('ogre') },
      game: { combat: 'battle', hero: { hp: 999 } },
      monsters: 'ogre: { hp: 400, behavior: [attack] }',
    });
    const presses = actions.filter((action) => action.endsWith('timed'));
    const timed = presses.filter((action) => action === 'timed');
    expect(Math.abs((100 * timed.length) / presses.length - BOTS[bot].timing)).toBeLessThan(7);
  });
});

test('a bot walks onto a hidden trap, and round one that it sees', () => {
  const outcomeWith = (hidden) =>
    play('####### #@.^.># #.....# #######', {
      legend: { '^': { class: 'trap', hidden, do: [{ damage: 99 }] } },
    }).outcome;
  expect([true, false].map(outcomeWith)).toEqual(['dead', 'won']);
});

test('a run is the same whichever runs were played before it', () => {
  const alone = playRun({ bundle: structuredClone(deepDelve.bundle), turnCap: 1200 }, 3);
  const setup = { bundle: structuredClone(deepDelve.bundle), turnCap: 1200 };
  playRun({ ...setup, bot: 'careful' }, 2);
  expect(playRun(setup, 3)).toEqual(alone);
});

test('a new bot plays on from a fork in the middle of a game, and leaves the original alone', () => {
  const game = new Game(deepDelve.bundle);
  const state = startGame(game, 1);
  playOut(new Bot(game, state, BOTS.average), 200);
  const saved = encodeState(state);
  const copy = fork(game, state);
  playOut(new Bot(game, copy, BOTS.careful), 700);
  expect(copy.depth).toBeGreaterThan(state.depth);
  expect(encodeState(state)).toBe(saved);
});

test('a wary bot runs for the stairs from a fight that it would lose', () => {
  const run = play('####### #>..@m# #######', {
    legend: { m: monster('ogre') },
    monsters: 'ogre: { hp: 99, damage: 4 }',
  });
  expect(run).toMatchObject({ outcome: 'won', actions: ['w', 'w', 'w'] });
});

test('a bot does not know what a disguised item is until it has tried one', () => {
  const withDraft = (effect) =>
    play(CORRIDOR, {
      legend: { m: monster('rat') },
      monsters: 'rat: { behavior: [attack] }',
      game: { hero: { items: ['draft'] }, disguises: { potions: [{ name: 'murky potion' }] } },
      items: `draft: { disguise: potions, rules: [{ on: use, do: [${effect}] }] }`,
    }).actions;
  expect(withDraft('{ damage: { amount: 5, to: self } }')).toEqual(withDraft('{ heal: 5 }'));
  expect(withDraft('{ heal: 5 }')).toContain('use:draft');
});

test('Deep Delve is played the same with its items under other ids', () => {
  const ids = new Set(Object.keys(deepDelve.content.items));
  const renamed = (text) =>
    text.replace(/[a-z]+(-[a-z]+)*/g, (word) => (ids.has(word) ? `${word}-2` : word));
  const bundle = JSON.parse(renamed(JSON.stringify(deepDelve.bundle)));
  const actionsIn = (one) =>
    recordRun({ bundle: one, seed: 3, turnCap: 1500 }).actions.map(printAction).join(' ');
  expect(actionsIn(bundle)).toBe(renamed(actionsIn(deepDelve.bundle)));
  expect(actionsIn(bundle)).toContain('-2');
});

test.each([...RECIPES.keys()])('no bot gets stuck with the recipe "%s"', (title) => {
  const { bundle, content } = checked(gameOfRecipe(title));
  const choices = { hero: Object.keys(content.heroes)[0] };
  const reports = BOT_NAMES.map((bot) => simulate({ bundle, choices, bot, seed: 1, runs: 2 }));
  expect(reports.map(({ stuck }) => stuck)).toEqual([0, 0, 0]);
});

test('where time heals, a wary bot rests between fights and the reckless one does not', () => {
  const outcomes = BOT_NAMES.map((bot) =>
    play('############## #@m........m># ##############', {
      bot,
      legend: { m: monster('ogre') },
      game: { hero: { rules: [{ on: 'turn', if: [{ cooldown: 5 }], do: [{ heal: 1 }] }] } },
      monsters: 'ogre: { hp: 2, damage: 12, sight: 1 }',
    }).actions.join(' '),
  ).map((actions) => /(wait ){5}/.test(actions));
  expect(outcomes).toEqual([false, true, true]);
});

test('a lurker that strikes is no longer taken for an item', () => {
  const { game, state, play } = playingDrawn('@m.>', {
    legend: { m: monster('cask') },
    files: { 'monsters/all.yaml': 'cask: { lurks: true, behavior: [attack] }' },
  });
  const inSight = () => viewOf(game, state).creaturesInSight().length;
  expect([inSight(), play('wait') && inSight()]).toEqual([0, 1]);
});

test.each([
  ['deep-delve', 2],
  ['rocket-escape', 10],
  ['paper-trail', 1],
  ['cold-storage', 1],
])('no bot gets stuck in %s', { timeout: 120_000 }, (sample, runs) => {
  const { bundle } = checkProject(readFolder(`content/${sample}`));
  const reports = BOT_NAMES.map((bot) => simulate({ bundle, bot, seed: 1, runs }));
  expect(reports.map(({ stuck }) => stuck)).toEqual([0, 0, 0]);
  expect(reports.some(({ wins }) => wins > 0)).toBe(true);
});
