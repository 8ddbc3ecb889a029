import { describe, expect, test } from 'vitest';
import { playing } from '../../../../tests/support/boards';
import { drawnProject } from '../../../../tests/support/drawn';
import { CAMERA_MAP, DATA, dataWith, TYPES } from '../../../../tests/support/own-types';
import { checked, filesOf } from '../../../../tests/support/projects';
import { prove } from '../../analysis/solver/prove';
import { resolveContent } from '../../engine';
import { compilationOf } from '../../export/compile';
import { computedColumnsOf } from '../../project/table/computed';
import { Sheet } from '../../project/table/sheet';
import { Checker } from '../checker';
import { readProject } from '../read-project';

test('own fields and kinds have defaults, inherit, and follow difficulties', () => {
  const game = `${DATA['game.yaml']}difficulties: { normal: {}, hard: { recipes.brew.time: 7, monsters.*.level: { plus: 2 } } }`;
  const { told, content, bundle } = dataWith({ 'game.yaml': game });
  expect(told).toEqual([]);
  expect(content.monsters.rat.habitat).toBe('cave');
  expect(content.monsters.toad).toMatchObject({ habitat: 'swamp', level: 1, lore: 'Wet.' });
  expect(content.recipes.slow).toEqual({
    extends: 'brew',
    name: 'slow',
    needs: ['herb', 'herb'],
    makes: 'potion',
    time: 10,
  });
  const hard = resolveContent(bundle, { difficulty: 'hard' });
  expect([hard.recipes.slow.time, hard.monsters.toad.level]).toEqual([14, 3]);
});

test('their values have located errors', () => {
  const { told } = dataWith({
    'monsters/all.yaml': 'rat: { habitat: swmap, level: high }',
    'recipes/all.yaml': 'brew: { needs: [hreb], time: 0, tmie: 2 }',
  });
  expect(told).toEqual([
    'monsters/all.yaml:1:17: error: "habitat" must be "cave" or "swamp", not "swmap". Did you mean "swamp"?',
    'monsters/all.yaml:1:31: error: "level" must be a whole number, not "high".',
    expect.stringMatching(/^recipes.*1:17: error: There is no item "hreb". Did you mean "herb"/),
    expect.stringMatching(/^recipes.*1:30: error: "time" must be a whole number from 1 up, not 0/),
    expect.stringMatching(/^recipes.*1:33: error: "tmie" is not a recipe field/),
  ]);
  expect(dataWith({ 'recipes/all.yaml': 'brew: {}' }).told).toEqual([
    expect.stringMatching(/^recipes\/all.yaml:1:\d: error: This recipe needs "makes"/),
  ]);
});

test('an own object is checked, and compiled with its values beside its class', () => {
  const map = (properties) => ({ 'maps/a.tmx': CAMERA_MAP(properties) });
  const { told, bundle } = dataWith(map({ zoom: 1.5, follows: 'rat' }));
  expect(told).toEqual([]);
  expect(compilationOf(bundle, {}).content.maps['maps/a.tmx'].objects).toEqual([
    {
      class: 'camera',
      id: 1,
      name: 'eye',
      x: 1,
      y: 2,
      width: 1,
      height: 1,
      zoom: 1.5,
      follows: 'rat',
    },
  ]);
  expect(dataWith(map({ zoom: 'far', follows: 'rta' })).told).toEqual([
    expect.stringMatching(/^maps\/a.tmx:5:.*"zoom" must be a number/),
    expect.stringMatching(/^maps\/a.tmx:5:.*There is no monster "rta"/),
  ]);
});

describe('types.yaml gets one located error', () => {
  const nested = (depth) => (depth === 0 ? 'int' : `{ type: list, of: ${nested(depth - 1)} }`);
  test.each([
    ['fields: { monsters: { hp: int } }', '1:23: error: "hp" is a built-in field'],
    ['fields: { monstres: { a: int } }', 'Did you mean "monsters"?'],
    ['kinds: { items: { a: int } }', '1:10: error: "items" is a built-in kind'],
    ['kinds: { levels: {} }', 'is a built-in name'],
    ['kinds: { constructor: {} }', 'is a built-in name'],
    ['kinds: { Recipes: {} }', 'in small letters'],
    ['kinds: { a: { __proto__: int } }', 'is a built-in name'],
    ['objects: { door: { a: int } }', 'is a built-in class'],
    ['objects: { eye: { x: int } }', 'is built into every object'],
    [
      'kinds: { a: { b: string } }',
      '1:18: error: "string" is not a type. Here it is called "text"',
    ],
    ['kinds: { a: { b: a } }', 'write { type: ref, kind: a }'],
    ['kinds: { a: { b: enum } }', 'This enum needs "values"'],
    ['kinds: { a: { b: { type: enum, values: [x, X] } } }', '"X" is listed twice'],
    ['kinds: { a: { b: { type: text, min: 1 } } }', '"min" means nothing for a text'],
    ['kinds: { a: { b: { type: int, min: 5, max: 1 } } }', '"min" is above "max"'],
    ['kinds: { a: { b: { type: int, default: x } } }', '"default" must be a whole number'],
    ['kinds: { a: { b: { type: ref, kind: itmes } } }', 'Did you mean "items"?'],
    ['kinds: { a: { b: { type: ref, kind: items, default: hreb } } }', 'There is no item "hreb"'],
    ['kinds: { a: { b: &b { type: list, of: *b } } }', 'error'],
    [`kinds: { a: { b: ${nested(20)} } }`, 'within one another 4 deep'],
    ['columns: { monsters: { a: a + 1 } }', 'worked out from itself: a → a'],
    ['columns: { monsters: { hp: 1 } }', 'is a field already'],
    ['checks: { monsters: [hp < levle] }', 'The monsters have no number "levle"'],
    ['checks: { monsters: [hp < 1d6] }', 'has dice'],
    ['checks: { monsters: [name > 0] }', '"name" is no number'],
  ])('%s', (types, message) => {
    const texts = { 'types.yaml': types, 'monsters/all.yaml': 'rat: {}', 'recipes/all.yaml': '' };
    const { told, blocking } = dataWith(texts);
    expect(told).toEqual([expect.stringMatching(/^types\.yaml:1:\d+: error/)]);
    expect([told[0], blocking[0].file]).toEqual([expect.stringContaining(message), 'types.yaml']);
  });

  test('and the uses of a faulty field none', () => {
    expect(dataWith({ 'types.yaml': TYPES.replace('level: int', 'level: itn') }).told).toHaveLength(
      1,
    );
  });
});

test("another program's types.yaml is left alone", () => {
  const texts = {
    'types.yaml': 'openapi: 3',
    'monsters/all.yaml': 'rat: {}',
    'recipes/all.yaml': '',
  };
  expect(dataWith(texts).told).toEqual([]);
});

test('a check of its own names the values, and a column is worked out', () => {
  const types = `${TYPES}checks:
  monsters: [{ test: hp <= 20 * level, message: Too tough for its level }]
columns:
  monsters: { threat: hp * damage, double: 2 * threat }`;
  const { told, catalog, content } = dataWith({
    'types.yaml': types,
    'monsters/all.yaml': 'rat: { level: 1, hp: 21, damage: 1d4 }\nbat: { hp: 99 }',
  });
  expect(told).toEqual([
    'monsters/all.yaml:1:22: error: Too tough for its level. "rat" must meet hp <= 20 * level, and hp is 21 and level is 1.',
  ]);
  const sheet = new Sheet(catalog, 'monsters', content);
  expect(computedColumnsOf(sheet).map((column) => sheet.amount('bat', column))).toEqual([99, 198]);
  expect(sheet.amount('rat', computedColumnsOf(sheet)[0])).toBeCloseTo(52.5, -0.5);
});

test('a formula in play reads own numbers, and the solver follows it', () => {
  const gameWith = (override) => {
    const { bundle, blocking } = checked(
      drawnProject('##### #@r># #####', {
        legend: { r: { class: 'monster', ref: 'rat', ...(override && { override }) } },
        game: { hero: { hp: 9, wears: ['club'] }, formulas: { damage: 'roll - other.shell' } },
        files: {
          'types.yaml':
            'fields: { monsters: { shell: { type: int, default: 1 }, level: number }, items: { weight: int } }',
          'monsters/all.yaml': 'rat: { hp: 6, level: 2.5, damage: self.level + level }',
          'items/all.yaml': 'club: { slot: hand, weight: 3, bonus: { damage: item.weight } }',
        },
      }),
    );
    expect(blocking).toEqual([]);
    return bundle;
  };
  const { play, state } = playing(gameWith());
  expect([play('e').hero.hp, state.floor.creatures[0].wounds]).toEqual([5, 3]);
  const verdictOn = (override) => prove({ bundle: gameWith(override), seed: 1 }).verdict;
  expect([verdictOn(), verdictOn('{ shell: 3 }')]).toEqual(['winnable', 'unwinnable']);
});

test('a checker follows a change of types as a fresh one would', () => {
  const checker = new Checker();
  const before = checker.check(filesOf(DATA));
  const commented = checker.check(filesOf({ ...DATA, 'types.yaml': `# Ours\n${TYPES}` }));
  expect(commented.catalog.format).toBe(before.catalog.format);
  const types = TYPES.replace('default: 5', 'default: 6').replace('    lore: text\n', '');
  const after = checker.check(filesOf({ ...DATA, 'types.yaml': types }));
  const fresh = dataWith({ 'types.yaml': types });
  expect([after.content, after.problems]).toEqual([fresh.content, fresh.problems]);
  expect([after.content.recipes.slow.time, after.problems.length]).toEqual([12, 1]);
});

test("an own kind's folder is read even if git ignores it", () => {
  const listing = new Map(
    [...filesOf(DATA)].map(([path, file]) => [
      path,
      { size: 1, isIgnored: true, read: () => file },
    ]),
  );
  expect(readProject(listing).has('recipes/all.yaml')).toBe(true);
});

test('a project with no levels has no problem, and nothing to play', () => {
  const { told, blocking } = dataWith();
  expect([told, blocking.map(({ message }) => message)]).toEqual([
    [],
    [expect.stringContaining('has no levels')],
  ]);
});
