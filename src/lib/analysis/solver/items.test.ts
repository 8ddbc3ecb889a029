import { expect, test } from 'vitest';
import { playing } from '../../../../tests/support/boards';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { Game } from '../../engine';
import { Budget } from './budget';
import { byPlans } from './findings/dead-ends';
import { blindSpotOf } from './plans/blind-spots';
import { Model } from './model';
import { prove } from './prove';
import { Solver } from './solver';

const item = (ref) => ({ class: 'item', ref });

const bundleOf = (picture, items, hero = {}) =>
  checked(
    drawnProject(picture, {
      legend: {
        s: item('sword'),
        k: item('pick'),
        f: item('freeing'),
        D: { class: 'door', name: 'gate', sealed: true },
      },
      files: { 'items/a.yaml': items },
      game: { hero },
    }),
  ).bundle;

const OPENS = '{ open: { door: gate } }';

const needing = (plus) => `sword:
  slot: weapon
  stats: { plus: 1d3 - 1 }
  rules: [{ on: equip, if: [{ test: item.plus == ${plus} }], do: [${OPENS}] }]`;

test('a win that needs a roll is found on a seed that gives it, and one that no roll gives is ruled out', () => {
  const bundle = bundleOf('@sD>', needing(2));
  const proofs = [1, 2, 3, 4].map((seed) => prove({ bundle, seed }));
  for (const { seed, actions } of proofs)
    expect(playing(bundle, { seed }).play(actions).outcome).toBe('won');
  expect(proofs.some(({ needsLuck }) => needsLuck)).toBe(true);
  expect(proofs[0].deadEnds[0].text).toMatch(/luck is bad/);
  expect(prove({ bundle: bundleOf('@sD>', needing(3)) }).verdict).toBe('unwinnable');
});

const CURSED = `
sword: { slot: weapon, stats: { cursed: 1 }, sticks: [{ test: item.cursed }] }
pick: { slot: weapon, rules: [{ on: equip, do: [${OPENS}] }] }
freeing: { rules: [{ on: use, do: [{ set: { stat: cursed, slot: weapon, value: 0 } }] }] }`;

test('a cursed item that blocks the needed one loses the game, unless something frees it', () => {
  const wears = ['sword'];
  expect(prove({ bundle: bundleOf('@kD>', CURSED, { wears }) }).verdict).toBe('unwinnable');
  expect(prove({ bundle: bundleOf('f@kD>', CURSED, { wears }) }).actions).toMatch(/use:freeing/);
  const bundle = bundleOf('s@kD>', CURSED);
  expect(prove({ bundle }).deadEnds[0].text).toMatch(/equip the sword/);
  const solver = new Solver(new Model(new Game(bundle), 1));
  expect(byPlans(solver, Budget.ofSeconds(1)).deadEnds[0].text).toMatch(/equip the sword/);
});

test('a dead end blames the step that loses the game, and no later one', () => {
  const { bundle } = checked(
    drawnProject('c@w~>', {
      legend: {
        c: { class: 'item', ref: 'clogs' },
        w: { class: 'item', ref: 'wings' },
        '~': { terrain: 'pit' },
      },
      files: {
        'terrain/a.yaml': 'pit: { blocksWalking: true }',
        'items/a.yaml': `clogs: { slot: feet, stats: { cursed: 1 }, sticks: [{ test: item.cursed }] }
wings: { slot: feet, bonus: { flies: true } }`,
      },
    }),
  );
  const { deadEnds } = prove({ bundle, budget: 0.5 });
  expect(deadEnds.map(({ text }) => text.split(',')[0])).toEqual(['If you equip the clogs']);
});

test('plans do not vouch for a game in which a weapon that sticks heals the foe', () => {
  const doubtWith = (to) => {
    const { bundle } = checked(
      drawnProject('s@m>', {
        legend: { s: { class: 'item', ref: 'sword' }, m: { class: 'monster', ref: 'guard' } },
        files: {
          'monsters/a.yaml': 'guard: { hp: 5 }',
          'items/a.yaml': `sword:
  slot: weapon
  stats: { cursed: 1 }
  sticks: [{ test: item.cursed }]
  rules: [{ on: hit, do: [{ heal: { amount: 9, to: ${to} } }] }]`,
        },
      }),
    );
    return blindSpotOf(new Solver(new Model(new Game(bundle), 1)))?.text;
  };
  expect(doubtWith('other')).toMatch(/sticks/);
  expect(doubtWith('self')).toBeUndefined();
});
