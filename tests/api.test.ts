import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as api from '../src/api';
import * as tiled from '../src/api/tiled';
import { delvewright, folderWith, textsIn } from './support/cli';
import { DEEP_DELVE } from './support/deep-delve';
import { blocksIn, promisedBy } from './support/examples';
import { follow } from './support/follow';
import { GAME, projectWith } from './support/projects';

const { check, compile, generate, load, play, prove, simulate, ProblemsError, UsageError } = api;

test('the examples in docs/api.md print what they say', () => {
  const { cwd, node } = follow('docs/api.md');
  const examples = blocksIn('docs/api.md', 'js');
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples)
    expect(node('--input-type=module', '-e', example)).toBe(promisedBy(example));
  expect(JSON.parse(readFileSync(join(cwd, 'hard.json'), 'utf8')).difficulty).toBe('hard');
});

test('every name that is exported is documented', () => {
  const page = readFileSync('docs/api.md', 'utf8');
  const names = [...Object.keys(api), ...Object.keys(tiled)];
  expect(names.filter((name) => !new RegExp(`\`${name}[(\`]`).test(page))).toEqual([]);
});

test('each function gives what its command prints', () => {
  const project = load(DEEP_DELVE, { difficulty: 'hard', set: { 'hero.hp': 77 } });
  const flags = ['--difficulty', 'hard', '--set', 'hero.hp=77', '--json'];
  const printed = (name, ...words) => delvewright(name, DEEP_DELVE, ...words, ...flags).json();
  const game = play(project, { seed: 3 });
  game.act('e e');
  game.act('s, pickup');
  expect(game.report()).toEqual(printed('run', '--seed', '3', '--actions', 'e e s pickup'));
  expect({ seed: 3, ...generate(project, 'crypt', { seed: 3, floor: 2 }) }).toEqual(
    printed('generate', 'crypt', '--seed', '3', '--floor', '2').floors[0],
  );
  expect(prove(load('content/quest', { set: { 'hero.hp': 77 } }))).toEqual(
    delvewright('prove', 'content/quest', '--set', 'hero.hp=77', '--json').json(),
  );
  expect(simulate(project, { runs: 2 })).toEqual(printed('simulate', '--runs', '2', '--jobs', '1'));
  expect(api.worth(project, { runs: 1, of: ['items.bread'] })).toEqual(
    printed('worth', '--runs', '1', '--jobs', '1', '--of', 'items.bread'),
  );
  expect(compile(project)).toEqual(printed('compile'));
});

test('compiled content has inherited, and has its maps without their art', () => {
  const files = projectWith({
    'game.yaml': `${GAME}difficulties: { normal: {}, hard: { monsters.rat.hp: 8 } }\n`,
    'monsters/rat.yaml': 'rat: { hp: 4 }\nking: { extends: rat }\n',
  });
  expect(compile(load(files))).toMatchObject({
    difficulty: 'normal',
    monsters: { king: { hp: 4 } },
  });
  expect(compile(load(files, { difficulty: 'hard' })).monsters.king.hp).toBe(8);
  const volcano = compile(load('content/rocket-escape')).maps['maps/volcano.tmx'];
  expect(volcano.objects).toContainEqual(expect.objectContaining({ class: 'start' }));
  expect(volcano.rows).toHaveLength(volcano.height);
  expect(volcano).not.toHaveProperty('scenery');
});

test('changing a result or an option afterwards changes nothing else', () => {
  const set = { 'hero.items': [] };
  const project = load(DEEP_DELVE, { set });
  const before = JSON.stringify(compile(project));
  set['hero.items'].push('nothing');
  compile(project).monsters.rat.hp = 999;
  expect(JSON.stringify(compile(project))).toBe(before);
});

test('files in memory are read as the same folder would be', () => {
  const files = { ...textsIn(DEEP_DELVE), 'monsters/._rat.yaml': '\0', 'items/x.yaml': 'x: [' };
  const folder = folderWith(files);
  const asOnWindows = Object.entries(files).map(([path, text]) => [
    path.replaceAll('/', '\\'),
    Buffer.from(text),
  ]);
  expect(check(folder)).toContainEqual(expect.objectContaining({ file: 'items/x.yaml' }));
  expect(check(Object.fromEntries(asOnWindows))).toEqual(check(folder));
});

test('what is wrong is named', () => {
  const missing = join(folderWith(), 'gone');
  expect(check(missing)).toMatchObject([{ file: missing, message: /no such file/ }]);
  expect(() => load(missing)).toThrow(ProblemsError);
  expect(() => load(DEEP_DELVE, { difficulty: 'brutal' })).toThrow(UsageError);
  expect(() => load(DEEP_DELVE, { hero: 'nobody' })).toThrow('nobody');
  expect(() => play(DEEP_DELVE)).toThrow('load()');
  const project = load(DEEP_DELVE);
  expect(() => generate(project, 'crpyt')).toThrow('crypt');
  expect(() => simulate(project, { runs: 0.5 })).toThrow('"runs" must be a whole number');
  expect(() => simulate(project, { bot: 'toString' })).toThrow('no bot');
  const game = play(project);
  expect(() => game.act('wait fly')).toThrow('Action 2, "fly"');
  expect(game.report().turn).toBe(0);
});
