import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { delvewright } from '../support/in-process';
import { drawnProject } from '../support/drawn';

test.each(['rocket-escape', 'deep-delve', 'paper-trail'])(
  '%s is winnable with no dead end, and its actions win in run',
  (sample) => {
    const { status, json } = delvewright('prove', `content/${sample}`, '--json');
    expect([status, json()]).toMatchObject([
      0,
      { verdict: 'winnable', deadEnds: [], unreachable: [] },
    ]);
    expect(json().walkthrough.at(-1)).toMatch(/That wins the game/);
    const run = delvewright(
      'run',
      `content/${sample}`,
      '--invulnerable',
      '--actions',
      json().actions,
      '--json',
    );
    expect(run.json().outcome).toBe('won');
  },
);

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

test.each([3, 7, 17])(
  'Deep Delve is proved on seed %i, where monsters crowd the hero',
  (seed) => {
    const { status, json } = delvewright(
      'prove',
      'content/deep-delve',
      '--seed',
      `${seed}`,
      '--json',
    );
    expect([status, json().verdict]).toEqual([0, 'winnable']);
  },
  60_000,
);
