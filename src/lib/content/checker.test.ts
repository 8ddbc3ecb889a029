import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checked, filesOf, GAME, problemsOf, projectWith } from '../../../tests/support/projects';
import { Checker, checkProject } from './checker';

const monsters = (text) =>
  problemsOf({ 'monsters/a.yaml': text }).map((line) => line.replace('monsters/a.yaml:', ''));

describe('a mistake gives one problem, at its place, in plain words', () => {
  test.each([
    ['rat:\n  hpp: 4', '2:3: error: "hpp" is not a monster field. Did you mean "hp"?'],
    ['rat:\n  hp: lots', '2:7: error: "hp" must be a whole number from 1 to 1000000, not "lots".'],
    ['rat:\n  hp: 0', '2:7: error: "hp" must be a whole number from 1 to 1000000, not 0.'],
    ['rat:\n  hp:', '2:3: error: "hp" has no value.'],
    ['rat:\n  hp: .inf', '2:7: error: "hp" must be a whole number'],
    [
      'rat:\n  accuracy: 85',
      '2:13: error: "accuracy" must be a chance from 0% to 100%, not 85. Did you mean 85%?',
    ],
    [
      'rat:\n  accuracy: 150%',
      '2:13: error: "accuracy" must be a chance from 0% to 100%, not "150%".',
    ],
    ['rat:\n  accuracy: 8.5.1%', '2:13: error: "accuracy" must be a chance'],
    [
      'rat:\n  accuracy: 0,85',
      '2:13: error: "0,85" has a comma in it. Decimals take a point, not a comma: write 0.85.',
    ],
    ['rat:\n  hp: { times: 1,5 }', '2:18: error: The comma before "5" splits a number in two.'],
    ['rat: { accuracy: 0,85 }', '1:20: error: The comma before "85" splits a number in two.'],
    [
      'rat:\n  hp: { tims: 2 }',
      '2:9: error: "tims" is not a modifier field. Did you mean "times"?',
    ],
    ['rat:\n  hp: {}', '2:7: error: "hp" needs "times" or "plus"'],
    ['rat:\n  sight: { plus: 2 }', '2:10: error: There is no inherited "sight" to change.'],
    [
      'rat:\n  damage: 1d',
      '2:11: error: "1d" is not valid dice: the number of sides must follow "d".',
    ],
    ['rat:\n  damage: sharp', '2:11: error: "sharp" is not valid dice'],
    ['rat:\n  damage: -1', '2:11: error: "damage" must be a whole number from 0'],
    [
      'rat:\n  color: #ff0000',
      '2:3: error: "color" has no value. It must be a color, such as "#c0392b" (in quotes)',
    ],
    ['rat:\n  color: gren', '2:10: error: "gren" is not a color. Did you mean'],
    ['rat:\n  glyph: @', '2:10: error: A value that starts with @ must be put in quotes.'],
    ['rat:\n  glyph: *', '2:10: error: YAML gives *, & and ! a meaning'],
    ['rat:\n  behavior: [atack]', '2:14: error: "atack" is not a behavior. Did you mean "attack"?'],
    [
      'rat:\n  behavior: [{ wandr: 1 }]',
      '2:16: error: "wandr" is not a behavior. Did you mean "wander"?',
    ],
    ['rat:\n  behavior: chase', '2:13: error: "behavior" must be a list'],
    [
      'rat:\n  drops: [{ itme: x }]',
      '2:13: error: "itme" is not a drop field. Did you mean "item"?',
    ],
    ['rat:\n  drops: [{ chance: 1 }]', '2:11: error: This drop needs "item".'],
    ['rat:\n  drops: [crown]', '2:11: error: There is no item "crown".'],
    ['rat:\n  drops: [rat]', '2:11: error: There is no item "rat". That id belongs to a monster.'],
    [
      'rat:\nking:\n  extends: rta\n  sight: { plus: 1 }',
      '3:12: error: There is no monster "rta". Did you mean "rat"?',
    ],
    [
      'a: { extends: b }\nb: { extends: a }\nc: { extends: a }',
      '1:15: error: "extends" goes round in a circle: a → b → a.',
    ],
    [
      'rat:\nbat:\nrat:',
      '3:1: error: The monster "rat" is defined twice: here and at monsters/a.yaml:1:1.',
    ],
    ['rat:\n  hp: 1\n  hp: 2', '3:3: error: "hp" is set twice here.'],
    ['big rat:', '1:1: error: "big rat" cannot be an id'],
    ['rat: 4', '1:6: error: "rat" must be a set of monster fields'],
    [
      'rat:\n  hp:4',
      '2:3: error: "rat" must be a set of monster fields, each written "name: value", not "hp:4". Put a space after the colon.',
    ],
    ['- rat\n- bat', '1:1: error: This file must map names to values'],
    ['rat:\n\thp: 4\n\tdamage: 2', '2:1: error: This line is indented with a tab.'],
    ['rat:\n  name: "Rat\n  hp: 4\nbat:', '2:9: error: A quote is opened here but never closed.'],
    ["rat:\n  name: 'Rat\n  hp: 4\nbat:", '2:9: error: A quote is opened here but never closed.'],
    ['rat:\n  drops: [a\n  hp: 4\n', '2:10: error: This [ is never closed.'],
    ['rat: { hp: 4\nbat: {}\n', '1:6: error: This { is never closed.'],
    ['rat:\n  hp 4\n  damage: 2', '2:3: error: This line needs a colon'],
    ['rat:\n  hp: 4\n   damage: 2', '3:4: error: This line does not fit in here.'],
    ['rat:\n    hp: 4\n  damage: 2', '3:3: error: This line does not fit in here.'],
    ['rat:\n  name: Rat: the king', '2:9: error: This text has a colon in it. Put it in quotes.'],
    ['rat:\n  <<: *base', '2:7: error: There is no anchor &base before this.'],
    ['a: &a { hpp: 1 }\nb: *a\nc: { <<: *a }', '1:9: error: "hpp" is not a monster field.'],
  ])('%j', (text, expected) => {
    expect(monsters(text).map((line) => line.slice(0, expected.length))).toEqual([expected]);
  });

  test.each([
    [GAME.replace('title: Test\n', ''), '1:1: error: This game needs "title".'],
    [
      GAME.replace('title', 'titel'),
      '2:1: error: "titel" is not a game field. Did you mean "title"?',
    ],
    [GAME.replace('format: 1', 'format: 2\nnew: 1'), '1:9: error: This project is in format 2'],
    ['format: 1\ntitle: A\nlevels: [', '3:9: error: This [ is never closed.'],
    [
      GAME.replace(', generator: crypt', ''),
      '3:10: error: The level "depths" needs a "map" or a "generator".',
    ],
    [
      GAME.replace('generator: crypt', 'generator: cript'),
      '3:35: error: There is no generator "cript". Did you mean "crypt"?',
    ],
    [
      GAME.replace('}]', '}, { id: depths, generator: crypt }]'),
      '3:50: error: Levels 1 and 2 share the id "depths".',
    ],
    [
      `${GAME}difficulties:\n  hard:\n    hero.hpp: 1`,
      '6:5: error: "hero.hpp" matches nothing: there is no "hpp" in "hero". Did you mean "hp"?',
    ],
    [
      `${GAME}difficulties:\n  hard:\n    monsters.*.hp: 1`,
      '6:5: error: "monsters.*.hp" matches nothing',
    ],
    [
      `${GAME}difficulties:\n  hard:\n    hero.hp: lots`,
      '6:14: error: "hero.hp" must be a whole number',
    ],
    [`${GAME}difficulties:\n  hard:\n    hero.items: [x]`, '6:18: error: There is no item "x".'],
    [`${GAME}settings:\n  - { path: hero.hpp }`, '5:13: error: "hero.hpp" matches nothing'],
    [
      `${GAME}settings:\n  - { path: hero.hp, min: 0 }`,
      '5:27: error: "hero.hp" must be a whole number from 1',
    ],
    [
      `${GAME}settings:\n  - { path: hero.hp, min: 9, max: 2 }`,
      '5:27: error: "min" (9) is more than "max" (2).',
    ],
    [`${GAME}text:\n  heroHits: Hit {who}`, '5:13: warning: {who} is never filled in here.'],
  ])('game.yaml: %j', (text, expected) => {
    const lines = problemsOf({ 'game.yaml': text }).map((line) => line.replace('game.yaml:', ''));
    expect(lines.map((line) => line.slice(0, expected.length))).toEqual([expected]);
  });
});

test('a project with no game.yaml has that one problem', () => {
  const { problems } = checkProject(filesOf({ 'monsters/a.yaml': 'rat:' }));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('no game.yaml')]);
});

test('a file in a misspelled folder is not ignored in silence', () => {
  expect(problemsOf({ 'monster/a.yaml': 'rat:' })).toEqual([
    expect.stringContaining('Move it into monsters/.'),
  ]);
});

test('a floor with nothing eligible is an error, also when only a difficulty or a setting leads to it', () => {
  const files = {
    'monsters/a.yaml': 'rat:',
    'generators/crypt.yaml': 'crypt:\n  monsters: { count: 1, table: [{ ref: rat, maxDepth: 2 }] }',
  };
  expect(problemsOf(files)).toEqual([]);
  const hard = `${GAME}difficulties: { normal: {}, hard: { levels.depths.floors: 3 } }`;
  expect(problemsOf({ ...files, 'game.yaml': hard })).toEqual([
    expect.stringMatching(/crypt.yaml:2:32: error: Floor 3 wants monsters.*On "hard"/),
  ]);
  const setting = `${GAME}settings: [{ path: generators.crypt.monsters.count, max: 5000 }]`;
  expect(problemsOf({ ...files, 'game.yaml': setting })).toEqual([
    expect.stringMatching(/has room for 1378 things.*setting/),
  ]);
});

test('a broken entry hides no other problem, and causes no false one', () => {
  const problems = problemsOf({
    'monsters/a.yaml': 'rat:\n  hp: [4\nbat:\n  hpp: 1\n',
    'monsters/b.yaml': 'king:\n  extends: rat\n  drops: [crown]\n  damage: 1d\n',
    'items/a.yaml': '{ torch: {}, crown: { name: "x }',
    'game.yaml': `${GAME}difficulties: { hard: { monsters.rat.hp: 2, items.crown.name: y } }`,
  });
  expect(problems.map((line) => line.split(': ')[0])).toEqual([
    'items/a.yaml:1:29',
    'monsters/a.yaml:2:7',
    'monsters/a.yaml:4:3',
    'monsters/b.yaml:4:11',
  ]);
});

test('a path with * is not blamed for a file that cannot be read', () => {
  const game = `${GAME}difficulties: { hard: { monsters.*.hp: 2 } }`;
  expect(
    problemsOf({ 'game.yaml': game, 'monsters/a.yaml': '{rat: {hp: 1,\n king: {}}' }),
  ).toHaveLength(1);
});

describe('what stops play', () => {
  const spawning = { 'generators/crypt.yaml': 'crypt: { monsters: { count: 1, table: [king] } }' };
  const blocking = (text) =>
    checked({ ...spawning, 'monsters/a.yaml': text }).blocking.map(({ line }) => line);

  test.each([
    ['a half-written draft does not', 'king:\ndraft:\n  hp: [\nother: { hpp: 1 }', []],
    ['an error in what the game spawns does', 'king:\n  hp: 0', [2]],
    ['an error in its parent does', 'king: { extends: rat }\nrat:\n  hp: [', [3]],
    ['a second definition of it does', 'king:\nking:', [2]],
    ['a file that may hide it does', '- king', [1]],
    ['a broken anchor that it needs does', 'base: &base\n  hp: [\nking: *base', [2]],
  ])('%s', (_, text, lines) => {
    expect(blocking(text)).toEqual(lines);
  });
});

test('aliases that expand without bound are refused, and 500 users of one anchor are not', () => {
  const bomb = Array.from(
    { length: 30 },
    (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`,
  );
  expect(monsters(['a0: &a0 [1]', ...bomb].join('\n')).join()).toContain(
    'Aliases make this file larger',
  );
  const shared = Array.from({ length: 500 }, (_, i) => `m${i}: { <<: *base }`);
  expect(monsters(['base: &base { hp: 2 }', ...shared].join('\n'))).toEqual([]);
});

test('checking again after edits gives the same as checking from cold', () => {
  const text =
    'rat: # r\n  hp: 4\n  drops: [crown]\n\nking:\n  extends: rat\n  hp: { times: 2 }\nbat: {}\n';
  const pieces = [
    '\n',
    ' ',
    ':',
    '[',
    '}',
    '"',
    '#',
    'x',
    '&a ',
    '*a',
    '---\n',
    '- ',
    'rat',
    '\t',
    '',
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...pieces)), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(edits, (list) => {
      const checker = new Checker();
      let current = text;
      for (const [at, length, inserted] of list) {
        const from = at % (current.length + 1);
        current = current.slice(0, from) + inserted + current.slice(from + length);
        const files = filesOf(
          projectWith({ 'monsters/a.yaml': current, 'items/a.yaml': 'crown:' }),
        );
        const [warm, cold] = [checker.check(files), checkProject(files)];
        expect([warm.problems, warm.bundle]).toEqual([cold.problems, cold.bundle]);
      }
    }),
  );
});
