import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { delvewright, folderWith, textsIn } from '../support/cli';
import { drawnProject } from '../support/drawn';

const duel = () =>
  folderWith(
    drawnProject('##### #@r># #####', {
      legend: { r: { class: 'monster', ref: 'rat' } },
      game: { hero: { hp: 30, damage: '1d4', accuracy: '70%' } },
      files: { 'monsters/rat.yaml': 'rat: { hp: 25, damage: 1d4, accuracy: 70% }\n' },
    }),
  );

describe('simulate', () => {
  test('gives the same for any number of jobs, and for parts that are merged', () => {
    const folder = duel();
    const simulate = (...flags) => delvewright('simulate', folder, '--json', ...flags);
    const whole = simulate('--runs', '90', '--jobs', '1');
    expect(whole.json()).toMatchObject({ runs: 90, stuck: 0, winRate: whole.json().wins / 90 });
    expect(simulate('--runs', '90', '--jobs', '3').stdout).toBe(whole.stdout);
    const [a, b] = [join(folder, 'a.txt'), join(folder, 'b.txt')];
    writeFileSync(a, simulate('--runs', '50').stdout);
    writeFileSync(b, simulate('--runs', '40', '--seed', '51').stdout);
    expect(delvewright('merge', b, a, '--json').stdout).toBe(whole.stdout);
    expect(delvewright('merge', a, a)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a.txt:1:1: error: Seed 1 would be counted twice.'),
    });
  });

  test('guards the balance', () => {
    const folder = duel();
    const guard = (range) =>
      delvewright('simulate', folder, '--jobs', '1', '--expect-win-rate', range);
    expect(guard('60%..0.95')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The average bot wins'),
    });
    expect(guard('0.3..0.5')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is outside 0.3..0.5'),
    });
    expect(guard('0.5..0.3').status).toBe(2);
  });

  test('refuses a bot that does not exist', () => {
    expect(delvewright('simulate', duel(), '--bot', 'sly')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('reckless, average, careful'),
    });
  });
});

describe('tune', () => {
  const tune = (folder, ...flags) =>
    delvewright('tune', folder, '--runs', '600', '--win-rate', '0.4', ...flags);

  test('writes values with which the game has the rate that it reports', () => {
    const folder = duel();
    const result = tune(
      folder,
      '--vary',
      'monsters.rat.hp=5..60',
      '--vary',
      'hero.accuracy=50%..90%',
      '--write',
      '--json',
    );
    const { values, winRate, runs, firstSeed, written } = result.json();
    expect([result.status, written.toSorted()]).toEqual([0, ['game.yaml', 'monsters/rat.yaml']]);
    expect(Math.abs(winRate - 0.4)).toBeLessThan(0.05);
    expect(firstSeed).toBeGreaterThan(600);
    expect(delvewright('show', folder, 'monsters.rat.hp', '--json').json()).toBe(
      values['monsters.rat.hp'],
    );
    const again = delvewright(
      'simulate',
      folder,
      '--runs',
      String(runs),
      '--seed',
      String(firstSeed),
      '--json',
    );
    expect(again.json().winRate).toBe(winRate);
  });

  test('varies a stat that a formula reads', () => {
    const folder = folderWith(
      drawnProject('##### #@r># #####', {
        legend: { r: { class: 'monster', ref: 'rat' } },
        game: { stats: { might: { start: 1 } }, hero: { hp: 30, damage: '1d4 + might' } },
        files: { 'monsters/rat.yaml': 'rat: { hp: 250, damage: 1d4, accuracy: 70% }\n' },
      }),
    );
    const { values, winRate } = tune(folder, '--vary', 'stats.might.start=0..40', '--json').json();
    // The hero lasts some 17 turns, and so must deal about 15 a blow.
    expect(Math.abs(values['stats.might.start'] - 12)).toBeLessThanOrEqual(2);
    expect(Math.abs(winRate - 0.4)).toBeLessThan(0.15);
  });

  test('makes a new difficulty', () => {
    const folder = duel();
    expect(tune(folder, '--vary', 'monsters.*.hp=x1..3', '--new-difficulty', 'hard').status).toBe(
      0,
    );
    expect(textsIn(folder)['game.yaml']).toMatch(
      /normal: \{\}\n {2}hard:\n {4}monsters\.\*\.hp: \{ times: 1\.\d+ \}/,
    );
  });

  test('gives the closest, and writes nothing, if the target is out of reach', () => {
    const folder = duel();
    const before = textsIn(folder);
    const { status, stdout } = tune(folder, '--vary', 'monsters.rat.hp=1..22', '--write');
    expect(stdout).toMatch(
      /^40% is out of reach.*\n {2}monsters.rat.hp = 22\n.*\nNothing was written/,
    );
    expect([status, textsIn(folder)]).toEqual([1, before]);
  });

  test.each([
    ['monsters.rta.hp=1..5', 1, 'Did you mean "rat"'],
    ['title=1..5', 1, 'cannot be tuned'],
    ['hero.hp=0.5..2', 1, 'such as x0.5..2'],
    ['hero.hp=9..2', 1, 'from low to high'],
    ['hero.accuracy=2..5', 1, 'cannot be played with values in these ranges'],
    ['hero.hp', 2, 'PATH=LOW..HIGH'],
  ])('refuses --vary %s', (tuningRange, status, message) => {
    expect(tune(duel(), '--vary', tuningRange)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('what things are worth', () => {
  test('simulate --against gives the paired change, and the seeds that flipped', () => {
    const [ours, theirs] = [duel(), duel()];
    writeFileSync(join(ours, 'monsters/rat.yaml'), 'rat: { hp: 25, damage: 1d6, accuracy: 70% }\n');
    const simulate = (...words) => delvewright('simulate', ...words, '--runs', '80', '--jobs', '1');
    const { against, ...report } = simulate(ours, '--against', theirs, '--json').json();
    expect(report).toEqual(simulate(ours, '--json').json());
    expect(against.winRate).toBe(simulate(theirs, '--json').json().winRate);
    expect(against).toMatchObject({
      change: report.winRate - against.winRate,
      isBeyondNoise: true,
    });
    expect(against.interval[1]).toBeLessThan(0);
    expect(against.flipped).toBe(against.betterSeeds.length + against.worseSeeds.length);
    expect(simulate(ours, '--against', theirs).stdout).toMatch(
      /Harder: −\d+ points \(−\d+ to −\d+\)/,
    );
    expect(simulate(ours, '--against', ours, '--json').json().against).toMatchObject({
      change: 0,
      flipped: 0,
    });
  });

  test('worth is the same for any number of jobs, and names a path that it cannot find', () => {
    const worth = (...flags) => delvewright('worth', duel(), '--runs', '40', ...flags);
    const alone = worth('--jobs', '1', '--json');
    expect(alone.json().worth).toMatchObject([
      { path: 'monsters.rat', change: alone.json().winRate - 1 },
    ]);
    expect(worth('--jobs', '2', '--json').stdout).toBe(alone.stdout);
    expect(worth('--jobs', '1', '--of', 'monsters.rat').stdout).toContain(
      'monsters.rat.behavior.0 (attack)',
    );
    expect(worth('--of', 'monsters.rta')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Did you mean "monsters.rat"?'),
    });
  });

  test('tune takes a survival curve, and needs some target', () => {
    const tune = (...flags) =>
      delvewright('tune', duel(), '--vary', 'hero.hp=10..40', '--jobs', '1', ...flags);
    const { targets, isMet } = tune(
      '--survival',
      '1=50%',
      '--runs',
      '200',
      '--tolerance',
      '0.1',
      '--json',
    ).json();
    expect({ targets, isMet }).toMatchObject({ targets: [{ depth: 1, share: 0.5 }], isMet: true });
    expect([tune().status, tune('--survival', '50%').status]).toEqual([2, 2]);
    const { stdout, stderr } = tune('--survival', '9=50%');
    expect(stdout + stderr).toContain('There is no depth 9');
  });
});
