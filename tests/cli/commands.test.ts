import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { delvewright } from '../support/in-process';
import { drawnProject, tiledMapOf } from '../support/drawn';
import { GAME, projectWith } from '../support/projects';

const crypt = (more = {}) =>
  folderWith(
    projectWith({
      'game.yaml': `${GAME}difficulties: { normal: {}, hard: { monsters.*.hp: { times: 1.5 } } }`,
      'monsters/a.yaml': 'rat: { hp: 4, damage: 1D6 + 2, accuracy: 85% }',
      'generators/crypt.yaml': 'crypt: { monsters: { count: 3, table: [rat] } }',
      ...more,
    }),
  );

describe('check', () => {
  test('prints each problem with its place, and exits with 1', () => {
    const project = crypt({ 'monsters/b.yaml': 'bat:\n  hpp: 1\n' });
    const message = '"hpp" is not a monster field. Did you mean "hp"?';
    expect(delvewright('check', project)).toMatchObject({
      status: 1,
      stdout: `monsters/b.yaml:2:3: error: ${message}\n`,
    });
    expect(delvewright('check', project, '--json').json()).toEqual({
      problems: [{ severity: 'error', file: 'monsters/b.yaml', line: 2, column: 3, message }],
    });
  });

  test('warnings alone exit with 0', () => {
    const { status, stdout } = delvewright(
      'check',
      crypt({ 'items/a.yaml': 'cup: { icon: swordmen }' }),
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining('warning: There is no icon "swordmen". Did you mean'),
    ]);
  });

  test("a project's control characters never reach the terminal", () => {
    const { stdout } = delvewright('check', crypt({ 'items/a.yaml': 'cup: { "\\e[2J": 1 }' }));
    expect(stdout).toContain('"\\x1b[2J" is not an item field');
  });

  test.each(readdirSync('content'))('the sample %s has no problems', (sample) => {
    expect(delvewright('check', `content/${sample}`, '--json').json()).toEqual({ problems: [] });
  });
});

describe('show', () => {
  const show = (...words) => delvewright('show', crypt(), ...words, '--json');

  test('gives chances as numbers and dice as text', () => {
    expect(show('monsters.rat').json()).toMatchObject({ hp: 4, damage: '1d6+2', accuracy: 0.85 });
  });

  test('applies the difficulty and --set', () => {
    expect(
      show('monsters.*.hp', '--difficulty', 'hard', '--set', 'monsters.rat.hp={ plus: 2 }').json(),
    ).toEqual({ 'monsters.rat.hp': 9 });
  });

  test.each([
    [['monsters.rta'], 'Did you mean "rat"?'],
    [['hero', '--set', 'hero.hpp=1'], 'Did you mean "hp"?'],
    [['hero', '--set', 'hero.hp=0'], 'from 1 to'],
    [['hero', '--set', 'generators.crypt.monsters.count=5000'], 'has room for'],
  ])('%j is a problem', (words, message) => {
    const result = show(...words);
    expect([result.status, result.json().problems[0].message]).toEqual([
      1,
      expect.stringContaining(message),
    ]);
  });
});

test('a map that --set makes a level must do as one', () => {
  const project = folderWith({ ...drawnProject('@>'), 'maps/bare.tmj': tiledMapOf('.>') });
  const { status, stderr } = delvewright('run', project, '--set', 'levels.hall.map=maps/bare.tmj');
  expect([status, stderr]).toEqual([1, expect.stringContaining('has no start')]);
});

describe('set', () => {
  test('keeps the encoding, the line ends and the comment', () => {
    const bytes = (hp) => Buffer.from(`\uFEFFrat:\r\n  hp: ${hp} # häiriö\r\n`, 'utf16le');
    const file = join(folderWith({ 'a.yaml': bytes(4) }), 'a.yaml');
    expect(delvewright('set', file, 'rat.hp', '-12').status).toBe(0);
    expect(readFileSync(file)).toEqual(bytes(-12));
  });

  test('takes a value that starts with a minus, but not an unknown flag', () => {
    const file = join(folderWith({ 'a.yaml': 'plus: 1\n' }), 'a.yaml');
    expect(delvewright('set', file, 'plus', '-10%', '--json').status).toBe(0);
    expect(delvewright('set', file, 'plus', '--jsn').status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe('plus: -10%\n');
  });

  test('leaves a file that it cannot read as it is', () => {
    const file = join(folderWith({ 'a.yaml': 'rat:\n  hp: [4\n' }), 'a.yaml');
    expect(delvewright('set', file, 'rat.hp', '5')).toMatchObject({
      status: 1,
      stderr: `${file}:2:7: error: This [ is never closed.\n`,
    });
    expect(readFileSync(file, 'utf8')).toBe('rat:\n  hp: [4\n');
  });
});

describe('new', () => {
  test.each([
    [[], 'My crypt'],
    [['--from', 'deep-delve'], 'Deep Delve'],
  ])('with %j starts a playable project', (flags, title) => {
    const folder = join(folderWith(), 'my-crypt');
    expect(delvewright('new', folder, ...flags).status).toBe(0);
    expect(delvewright('show', folder, 'title', '--json').json()).toBe(title);
    expect(delvewright('run', folder, '--actions', 'wait', '--json').json()).toMatchObject({
      outcome: 'playing',
      turn: 1,
    });
  });

  test('gives each project an id of its own', () => {
    const ids = ['blank', 'blank', 'deep-delve'].map((from) => {
      const folder = join(folderWith(), 'my-crypt');
      delvewright('new', folder, '--from', from);
      return delvewright('show', folder, 'id', '--json').json();
    });
    expect(new Set(ids).size).toBe(3);
  });

  test('never writes into a folder that has something in it', () => {
    const folder = folderWith({ 'game.yaml': 'mine' });
    expect(delvewright('new', folder).status).toBe(1);
    expect(readdirSync(folder)).toEqual(['game.yaml']);
  });
});

test('generate --stats measures each floor, and sums them up', () => {
  const words = ['generate', crypt(), 'crypt', '--count', '20', '--stats'];
  const { floors, stats } = delvewright(...words, '--json').json();
  const open = floors.map(({ rows }) => rows.join('').replaceAll('#', '').length);
  expect(floors.map(({ measures }) => measures.open)).toEqual(open);
  expect(stats).toMatchObject({ open: { max: Math.max(...open) }, monsters: { mean: 3 } });
  expect(delvewright(...words).stdout).toMatch(/^Monsters( +3){6}$/m);
});

test('generate shows the floor that run plays', () => {
  const project = crypt();
  const { floors } = delvewright(
    'generate',
    project,
    'crypt',
    '--seed',
    '6',
    '--count',
    '2',
    '--json',
  ).json();
  const { hero, monsters } = delvewright('run', project, '--seed', '7', '--json').json();
  expect(floors.map(({ seed }) => seed)).toEqual([6, 7]);
  expect(floors[1].objects).toContainEqual({ class: 'start', x: hero.x, y: hero.y });
  expect(floors[1].objects.filter((object) => object.class === 'monster')).toEqual(
    monsters.map(({ ref, x, y }) => ({ class: 'monster', ref, x, y })),
  );
});

test.each([
  'chek',
  'check content/deep-delve --nope',
  'run content/deep-delve --actions jump',
  'run content/deep-delve --difficulty brutal',
  'run content/deep-delve --seed x',
  'new somewhere --from nothing',
])('"%s" exits with 2', (line) => {
  expect(delvewright(...line.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: /),
  });
});

test('a missing folder is a problem, not a stack trace', () => {
  const { status, stderr } = delvewright('check', 'no-such-folder');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^\S*no-such-folder:1:1: error: There is no such file or folder.\n$/),
  ]);
});

test('every command has help with an example', () => {
  for (const file of readdirSync('src/cli/commands')) {
    expect(delvewright(file.replace('.ts', ''), '--help').stdout).toMatch(
      /Examples?:\n +delvewright/,
    );
  }
});

test.each([
  'Guard #2',
  '&co',
  '!important guard',
  '5 #1',
  '>',
  '|',
  '!',
  '?',
  '-',
  '#',
  '...',
  '>5',
])('%j stays text in set and --set', (name) => {
  const project = crypt();
  const shown = (...words) => delvewright('show', project, 'monsters.rat.name', '--json', ...words);
  expect(shown('--set', `monsters.rat.name=${name}`).json()).toBe(name);
  delvewright('set', join(project, 'monsters/a.yaml'), 'rat.name', name);
  expect(shown().json()).toBe(name);
});

test('a path that fits several entries of a table changes them all', () => {
  const table = '[{ ref: rat, maxDepth: 2 }, { ref: rat, minDepth: 3, weight: 4 }]';
  const project = crypt({ 'generators/crypt.yaml': `crypt: { monsters: { table: ${table} } }` });
  const path = 'generators.crypt.monsters.table.rat.weight';
  const shown = delvewright('show', project, path, '--set', `${path}={times: 2}`, '--json');
  expect(Object.values(shown.json())).toEqual([2, 8]);
});
