// A generated dungeon with a branch, key vaults and bands: checked, renamed, played and proved.
import { expect, test } from 'vitest';
import {
  floorsFrom,
  floorSource,
  measureFloors,
  oneFloor,
} from '../src/lib/analysis/floors/sampling';
import { recordRun } from '../src/lib/analysis/simulate/run';
import { Model } from '../src/lib/analysis/solver/model';
import { blindSpotOf } from '../src/lib/analysis/solver/plans/blind-spots';
import { Prover } from '../src/lib/analysis/solver/prove';
import { Solver } from '../src/lib/analysis/solver/solver';
import { checkProject } from '../src/lib/content/checker';
import { bakeFloor } from '../src/lib/content/maps/to-tiled';
import { Game, resolveContent, startGame, step } from '../src/lib/engine';
import { objectsOfClass } from '../src/lib/model/level-map';
import { planRename } from '../src/lib/project/rename/rename';
import { writeMap } from '../src/lib/tiled';
import { descent } from './support/descent';
import { tiledMapOf } from './support/drawn';
import { checked, filesOf, problemsOf } from './support/projects';

const FILES = descent({ floors: 3, width: 36, height: 26 });
const project = checked(FILES);
const { bundle, content } = project;
const source = floorSource(bundle, content, 'crypt');
const CRYPT = 'generators/crypt.yaml';

const edited = (path, from, to, files = FILES) => {
  expect(files[path]).toContain(from);
  return { ...files, [path]: files[path].replace(from, to) };
};

test('a bot goes down, through the branch and back up, and the depth is as without the branch', () => {
  const { actions: tape } = recordRun({ bundle, seed: 1 });
  expect(project.problems).toEqual([]);
  const game = new Game(bundle);
  const state = startGame(game, 1);
  const trail = [];
  for (const action of tape) {
    if (!step(game, state, action).some(({ type }) => type === 'arrived')) continue;
    const { floor, hero } = state;
    const under = (floor.layout ?? bundle.maps['maps/gate.tmj']).objects.findLast(
      ({ x, y }) => x === hero.x && y === hero.y,
    );
    trail.push(`${floor.level} ${floor.number} ${floor.depth} ${under.class}`);
  }
  expect(state.outcome).toBe('won');
  expect(trail.join(', ')).toBe(
    'depths 1 2 upstairs, depths 2 3 upstairs, mines 1 4 upstairs, mines 2 5 upstairs, mines 1 4 stairs, ' +
      'depths 2 3 exit, depths 3 4 upstairs, depths 2 3 stairs, depths 1 2 stairs, gate 1 1 exit',
  );
});

test('it is winnable, with no dead end', () => {
  const proof = new Prover({ bundle, seed: 2 }).after('deadEnds');
  expect([proof.verdict, proof.deadEnds, proof.doubt]).toEqual(['winnable', [], undefined]);
});

test('gas leaves dead ends in doubt only where it could bridge ground that blocks the way', () => {
  const doubtWith = (ground) => {
    const files = {
      'game.yaml': 'format: 1\ntitle: T\nlevels: [{ id: depths, generator: crypt }]',
      [CRYPT]: 'crypt: { width: 20, height: 16, monsters: { count: 6, table: [bloat] } }',
      'monsters/all.yaml': 'bloat: { rules: [{ on: death, do: [{ tiles: gas }] }] }',
      'terrain/all.yaml': `gas: { lasts: 4, spreads: 30% }\n${ground}`,
    };
    return blindSpotOf(new Solver(new Model(new Game(checked(files).bundle), 1)))?.text;
  };
  expect(doubtWith('')).toBeUndefined();
  expect(doubtWith('chasm: { blocksWalking: true }')).toMatch(/ground changes/);
});

test("a vault's door that can use up the key to the way on is a dead end", () => {
  const legend = { I: { class: 'door', key: 'iron-key', consumes: true } };
  const files = {
    ...FILES,
    'game.yaml':
      'format: 1\ntitle: T\nlevels: [{ id: depths, generator: crypt }, { id: end, map: maps/gate.tmj }]',
    'maps/gate.tmj': tiledMapOf('###### #<@I># ######', { ...legend, '<': { class: 'upstairs' } }),
    [CRYPT]:
      'crypt: { width: 16, height: 14, vaults: { always: [{ ref: maps/hoard.tmj, needs: [iron-key] }] } }',
  };
  const { deadEnds } = new Prover({ bundle: checked(files).bundle, budget: 1 }).after('deadEnds');
  expect(deadEnds.map(({ text }) => text)).toContainEqual(expect.stringMatching(/unlock|open/));
});

test('a band knows its leader in play, and the lab counts what is summoned at the start', () => {
  const seed = [1, 2, 3, 4, 5, 6].find((one) =>
    floorsFrom(source, 1)(one).objects.some(({ ref }) => ref === 'chief'),
  );
  const { creatures } = startGame(new Game(bundle), seed, { level: 'depths' }).floor;
  const leaderOf = (ref) =>
    creatures.find(({ id }) => id === creatures.find((one) => one.ref === ref).leader).ref;
  expect([leaderOf('goblin'), leaderOf('mystic')]).toEqual(['chief', 'chief']);
  const [{ monsters }] = measureFloors({ source, floor: 1, seeds: [seed] }).floors;
  expect(monsters).toBe(creatures.filter(({ kind }) => kind === 'monsters').length);
  expect(monsters).toBeGreaterThan(
    objectsOfClass(oneFloor(source, 1, seed).made, 'monster').length,
  );
});

test('a baked floor keeps its secret doors, bands and branch', () => {
  const floor = floorsFrom(source, 2)(3);
  const [path, files] = ['maps/baked.tmx', filesOf(FILES)];
  const text = writeMap(bakeFloor(floor, { ...project, files }, { path }), 'xml');
  const read = checkProject(new Map([...files, ...filesOf({ [path]: text })]));
  expect(floor.objects.map((one) => one.class)).toEqual(
    expect.arrayContaining(['secret-door', 'exit']),
  );
  expect(read.problems.filter(({ file }) => file === path)).toEqual([]);
  expect(read.bundle.maps[path]).toMatchObject({ rows: floor.rows, objects: floor.objects });
});

test('a path names entries by id before ref, and changes all that fit', () => {
  const table = '[{ id: rat, ref: ogre }, rat, { id: big, ref: eel }, eel, eel]';
  const twins = checked({
    ...FILES,
    [CRYPT]: `crypt: { monsters: { table: ${table} } }\nmine: {}`,
  });
  const weightsWith = (name) =>
    resolveContent(twins.bundle, {
      overrides: [{ path: `generators.crypt.monsters.table.${name}.weight`, value: 5 }],
    })
      .generators.crypt.monsters.table.map(({ weight }) => weight)
      .join('');
  expect(['rat', 'big', 'eel'].map(weightsWith)).toEqual(['51111', '11511', '11555']);
});

test("a rename follows an entry's id, and leaves a path that means the entry alone", () => {
  const files = filesOf({
    ...FILES,
    'game.yaml': `${FILES['game.yaml']}difficulties: { normal: { generators.crypt.monsters.table.rat.weight: 2 } }`,
    [CRYPT]: `crypt: { monsters: { table: [{ id: rat, ref: ogre }, rat] }, trends: [{ path: monsters.table.rat.weight, perFloor: 1 }] }\nmine: {}`,
  });
  const renamed = (name) =>
    JSON.stringify([...planRename({ ...checkProject(files), files }, name, 'brute').edits]);
  const ofEntry = renamed({ to: 'entries', id: 'generators.crypt.monsters.table.rat' });
  expect(ofEntry.match(/table\.brute\.weight|id: brute/g)).toHaveLength(3);
  expect(renamed({ to: 'monsters', id: 'rat' })).not.toContain('table.brute');
});

test.each([
  [CRYPT, 'needs: [iron-key], ', '', 'give the vault "needs: [iron-key]"'],
  [CRYPT, 'on: water', 'on: watr', 'Did you mean "water"?'],
  [CRYPT, 'count: 1d4 + 3', 'count: 1d4 + gold', '"gold" counts as 0 here'],
  [CRYPT, 'count: 1d4 + 3', 'count: 100d100', 'can roll more than 5000'],
  [
    CRYPT,
    'table: [rat] }',
    'table: [{ ref: eel, on: water }] }',
    'No pool or vault of this generator lays "water"',
  ],
  ['game.yaml', 'branchFloor: 2', 'branchFloor: 9', '"depths" has no floor 9'],
  ['game.yaml', 'branchFrom: depths', 'branchFrom: mines', 'branches from itself'],
])('check: %s with "%s" as "%s"', (path, from, to, message) => {
  expect(problemsOf(edited(path, from, to))).toContainEqual(expect.stringContaining(message));
});

test('a vault may be opened by a rule', () => {
  const legend = { G: { class: 'door', sealed: true, name: 'gate' } };
  const shut = { ...FILES, 'maps/cage.tmj': tiledMapOf('##### #..G. #####', legend) };
  expect(problemsOf(shut)).toEqual([expect.stringContaining('open it by a rule')]);
  const horn = 'amulet: { rules: [{ on: use, do: [{ open: gate }] }] }';
  expect(problemsOf(edited('items/all.yaml', 'amulet: {}', horn, shut))).toEqual([]);
});
