import { expect, test } from 'vitest';
import { drawnProject, tiledMapOf } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { Game } from '../../engine';
import { Budget } from './budget';
import { byPlans } from './findings/dead-ends';
import { Model } from './model';
import { prove } from './prove';
import { Solver } from './solver';

const bundleOf = (picture, project) => checked(drawnProject(picture, project)).bundle;
const proofOf = (picture, project) => prove({ bundle: bundleOf(picture, project), budget: 1 });

const stairsWhile = (formula) => ({
  legend: { '>': { class: 'stairs', when: [{ test: formula }] } },
});

test('stairs that come late are waited for, and stairs that go are a dead end', () => {
  expect(proofOf('@.>', stairsWhile('turn > 6'))).toMatchObject({
    verdict: 'winnable',
    turns: 8,
    deadEnds: [],
  });
  expect(proofOf('@.>', stairsWhile('turn < 6')).deadEnds).toHaveLength(1);
  expect(proofOf('@...>', stairsWhile('turn < 2')).verdict).toBe('unwinnable');
});

test('plans, which skip time, do not call a game with a time limit safe', () => {
  const solver = new Solver(new Model(new Game(bundleOf('@.>', stairsWhile('turn < 6'))), 1));
  expect(byPlans(solver, Budget.ofSeconds(0.5)).doubt.text).toMatch(/the turn/);
});

test.each([
  [{ flag: 'ward' }, [{ on: 'dying', if: [{ flag: 'ward' }], do: ['heal'] }], true],
  [{ status: { ref: 'ward', to: 'foes' } }, [], true],
  [{ status: { ref: 'feeble', to: 'self' } }, [], true],
  [{ summon: 'ghost' }, [], true],
  [{ transform: { into: 'ghost', to: 'foes' } }, [], true],
  [{ flag: 'ward' }, [{ on: 'dying', if: ['once'], do: ['heal'] }], false],
])(
  'plans doubt a game in which a foe can become unbeatable: %j, %j',
  (effect, rules, isInDoubt) => {
    const bundle = bundleOf('i@m>', {
      legend: { i: { class: 'item', ref: 'charm' }, m: { class: 'monster', ref: 'guard' } },
      files: {
        'items/a.yaml': JSON.stringify({ charm: { rules: [{ on: 'use', do: [effect] }] } }),
        'statuses/a.yaml': `ward: { bonus: { resistBlows: 100% } }\nfeeble: { bonus: { damage: ${effect.status?.ref === 'feeble' ? -5 : 0} } }`,
        'monsters/a.yaml': JSON.stringify({
          guard: { behavior: [], rules },
          ghost: { behavior: [], resistBlows: 1 },
        }),
      },
    });
    const { doubt } = byPlans(new Solver(new Model(new Game(bundle), 1)), Budget.ofSeconds(0.5));
    expect(doubt?.text).toEqual(
      isInDoubt ? expect.stringMatching(/be beaten|does harm/) : undefined,
    );
  },
);

test.each([
  [{ set: { counter: 'spite', value: 1 } }, '100 - 100 * counter.spite'],
  [{ vanish: { to: 'foes' } }, 1],
])('plans doubt a game in which a needed drop can be spoiled by %j', (effect, chance) => {
  const bundle = bundleOf('mi@D>', {
    legend: {
      i: { class: 'item', ref: 'charm' },
      m: { class: 'monster', ref: 'guard' },
      D: { class: 'door', key: 'key' },
    },
    files: {
      'items/a.yaml': JSON.stringify({ key: {}, charm: { rules: [{ on: 'use', do: [effect] }] } }),
      'monsters/a.yaml': JSON.stringify({
        guard: { behavior: [], drops: [{ item: 'key', chance }] },
      }),
    },
  });
  const { doubt } = byPlans(new Solver(new Model(new Game(bundle), 1)), Budget.ofSeconds(0.5));
  expect(doubt.text).toMatch(/drops can be lost/);
});

test('a counter that only the damage formula reads is kept apart', () => {
  const proof = proofOf('l@m>', {
    legend: { l: { class: 'lever', flag: 'armed' }, m: { class: 'monster', ref: 'wall' } },
    files: { 'monsters/a.yaml': 'wall: { behavior: [] }' },
    game: { hero: { damage: 0 }, formulas: { damage: 'counter.armed' } },
  });
  expect(proof).toMatchObject({ verdict: 'winnable', shortest: true, turns: 4 });
});

test('a game that is won by dying is winnable, though its route is not', () => {
  const proof = proofOf('@^#>', {
    legend: { '^': { class: 'trap', do: [{ damage: 1 }] } },
    game: { hero: { hp: 2, rules: [{ on: 'dying', do: ['win'] }] } },
  });
  expect([proof.verdict, proof.route]).toEqual(['winnable', 'unwinnable']);
});

test.each([
  [1, 'unwinnable'],
  [2, 'winnable'],
])('a scroll that leads on %i times, through two shut levels, is %s', (charges, verdict) => {
  const proof = proofOf('@#>', {
    files: {
      'maps/yard.tmj': tiledMapOf('@#>'),
      'items/a.yaml': `scroll: { charges: ${charges}, rules: [{ on: use, do: [warp] }] }`,
    },
    game: {
      hero: { items: ['scroll'] },
      levels: [{ id: 'hall' }, { id: 'yard', map: 'maps/yard.tmj' }],
    },
  });
  expect(proof.verdict).toBe(verdict);
});
