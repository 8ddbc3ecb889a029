import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { delvewright } from '../support/in-process';
import { drawnProject } from '../support/drawn';

const outcomeOf = (project, { actions, seed }, ...flags) =>
  delvewright('run', project, '--seed', `${seed}`, '--actions', actions, '--json', ...flags).json()
    .outcome;

test.each(['rocket-escape', 'deep-delve', 'paper-trail', 'cold-storage'])(
  '%s is winnable with no dead end, and its actions win in run, whether or not the hero can die',
  (sample) => {
    const project = `content/${sample}`;
    const { status, json } = delvewright('prove', project, '--json', '--budget', '3');
    const proof = json();
    expect([status, proof]).toMatchObject([
      0,
      { verdict: 'winnable', route: 'winnable', deadEnds: [], unreachable: [] },
    ]);
    expect(proof.walkthrough.at(-1)).toMatch(/That wins the game/);
    expect([outcomeOf(project, proof), outcomeOf(project, proof, '--invulnerable')]).toEqual([
      'won',
      'won',
    ]);
  },
  60_000,
);

test('a guard that kills is named with its repairs, and --invulnerable asks about the route', () => {
  const legend = { g: { class: 'monster', ref: 'guard' } };
  const files = { 'monsters/a.yaml': 'guard: { hp: 2, damage: 30, behavior: [attack] }' };
  const project = folderWith(drawnProject('@g>', { legend, files }));
  const { status, stdout } = delvewright('prove', project);
  expect([status, stdout.split('\n').slice(0, 3)]).toEqual([
    1,
    [
      'Not winnable. The route is open, but the guard kills the hero: 11 hit points short.',
      'Repairs that were tried and work:',
      '  Lower the damage of the guard from 30 to 19.',
    ],
  ]);
  const route = delvewright('prove', project, '--invulnerable', '--json');
  expect([route.status, route.json()]).toMatchObject([
    0,
    { verdict: 'winnable', shortest: true, turns: 4 },
  ]);
  expect(delvewright('prove', project, '--set', 'monsters.guard.damage=19').status).toBe(0);
});

test.each(['0', '-1', 'long', '1000'])('a budget of %s is refused', (budget) => {
  const { status, stderr } = delvewright('prove', 'content/blank', `--budget=${budget}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('seconds above 0, up to 120')]);
});

test('a game that cannot be won exits with 1, and says why', () => {
  const legend = { k: { class: 'item', ref: 'red-key' }, R: { class: 'door', key: 'red-key' } };
  const project = folderWith(
    drawnProject('@Rk>', { legend, files: { 'items/a.yaml': 'red-key:' } }),
  );
  const { status, stdout } = delvewright('prove', project);
  expect([status, stdout.split('\n')[0]]).toEqual([
    1,
    'Not winnable. The red key is behind the red door at 1, 0 in hall.',
  ]);
});
