import { describe, expect, test } from 'vitest';
import { drawnProject } from '../../../../../tests/support/drawn';
import { checked } from '../../../../../tests/support/projects';
import { LEGEND } from '../../../../../tests/support/proved';
import { Game } from '../../../engine';
import { Model } from '../model';
import { Solver } from '../solver';
import { threatIn } from './threats';

describe('the plans of a large game leave it in doubt if a monster', () => {
  const doubtOf = (picture, guard, game) => {
    const project = drawnProject(picture, {
      legend: { ...LEGEND, m: { class: 'monster', ref: 'guard' } },
      game: { stats: { mana: { max: 2 } }, ...game },
      files: {
        'items/a.yaml': 'red-key:',
        'monsters/a.yaml': JSON.stringify({
          guard: { hp: 2, accuracy: 1, behavior: ['attack'], ...guard },
          wisp: { behavior: [], stats: { mana: 0 } },
        }),
        'statuses/a.yaml': 'ward: { bonus: { resistBlows: 100% } }',
        'terrain/a.yaml': 'pit: { blocksWalking: true }',
      },
    });
    const { bundle } = checked(project);
    return threatIn(new Solver(new Model(new Game(bundle), 1)))?.text;
  };
  const on = (trigger, effect, more) => ({ rules: [{ on: trigger, do: [effect], ...more }] });

  test.each([
    ['lays ground that blocks', on('hit', { tiles: { terrain: 'pit', range: 1 } })],
    ['raises walls as it dies', on('death', { tiles: { into: 'wall', range: 1 } })],
    ['takes the key', on('hit', { take: 'red-key' }, { if: ['once'] })],
  ])('%s', (_, guard) => {
    expect(doubtOf('k@.R> #m###', guard)).toMatch(/can change what a win needs/);
  });

  test.each([
    ['wards itself once it has struck', on('hit', { status: { ref: 'ward', to: 'self' } })],
    ['keeps pushing the hero away', on('turn', { push: { to: 'foes' } })],
  ])('%s', (_, guard) => {
    expect(doubtOf('k@mR>', guard)).toMatch(/cannot always be beaten/);
  });

  test('summons one that no blow harms', () => {
    const guard = { stats: { mana: 2 }, ...on('hurt', { summon: 'wisp' }) };
    expect(doubtOf('k@.R> #m###', guard, { hero: { damage: 'other.mana' } })).toMatch(
      /wisp cannot always be beaten/,
    );
  });

  test('and not if it only fights', () => {
    expect(doubtOf('k@mR>', {})).toBeUndefined();
  });
});

test('a rule that keeps moving the hero leaves a large game in doubt', () => {
  const rules = [{ on: 'turn', if: [{ test: 'turn > 2' }], do: [{ walk: { by: -1 } }] }];
  const { bundle } = checked(drawnProject('@.>', { game: { rules } }));
  expect(threatIn(new Solver(new Model(new Game(bundle), 1))).text).toMatch(/can move the hero/);
});
