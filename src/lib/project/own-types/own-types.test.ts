import { describe, expect, test } from 'vitest';
import { CAMERA_MAP, DATA, dataWith, textsOf, TYPES } from '../../../../tests/support/own-types';
import { fixesFor } from '../fixes';
import { planRename } from '../rename/rename';
import { mentionsOf } from '../rename/usages';
import { planChange, planNewType, planRemoval } from './change';
import { guessField } from './guess';
import { ownFieldAt } from './lookup';

const GAME = `${DATA['game.yaml']}difficulties:
  normal: {}
  hard: { monsters.rat.habitat: swamp, monsters.*.level: { plus: 1 } }
`;

/** The files that change. The project must be sound before and after. */
function renamed(texts, to, id, wanted) {
  const project = dataWith(texts);
  const edits = textsOf(planRename(project, { to, id }, wanted).edits);
  expect([project.told, dataWith({ ...texts, ...edits }).told]).toEqual([[], []]);
  return edits;
}

describe('renaming', () => {
  test('a field rewrites definitions, difficulties, formulas and checks', () => {
    const types = `${TYPES}checks: { monsters: [hp <= 20 * level] }\ncolumns: { monsters: { half: level / 2 } }\n`;
    const monsters = 'rat: { level: 1, damage: 1d2 + level, description: A level head }\n';
    const texts = { 'game.yaml': GAME, 'types.yaml': types, 'monsters/all.yaml': monsters };
    expect(renamed(texts, 'ownFields', 'fields.monsters.level', 'rank')).toEqual({
      'game.yaml': GAME.replace('level', 'rank'),
      'types.yaml': types.replaceAll('level', 'rank'),
      'monsters/all.yaml': 'rat: { rank: 1, damage: 1d2 + rank, description: A level head }\n',
    });
  });

  test('a value rewrites its uses in any letter case, and the default', () => {
    const texts = { 'game.yaml': GAME };
    expect(renamed(texts, 'ownValues', 'fields.monsters.habitat.swamp', 'deep bog')).toEqual({
      'game.yaml': GAME.replace('swamp', 'deep bog'),
      'types.yaml': TYPES.replace('swamp', 'deep bog'),
      'monsters/all.yaml': DATA['monsters/all.yaml'].replace('Swamp', 'deep bog'),
    });
    expect(renamed(texts, 'ownValues', 'fields.monsters.habitat.cave', 'den')).toEqual({
      'types.yaml': TYPES.replaceAll('cave', 'den'),
    });
  });

  test("an own object's field rewrites the maps, and so does what it refers to", () => {
    const texts = { 'maps/a.tmx': CAMERA_MAP({ zoom: 2, follows: 'toad' }) };
    expect(renamed(texts, 'ownFields', 'objects.camera.zoom', 'scale')['maps/a.tmx']).toBe(
      CAMERA_MAP({ scale: 2, follows: 'toad' }),
    );
    expect(renamed(texts, 'monsters', 'toad', 'frog')['maps/a.tmx']).toBe(
      CAMERA_MAP({ zoom: 2, follows: 'frog' }),
    );
  });

  test('a definition rewrites own references, and a default that names it', () => {
    const types = TYPES.replace('required: true', 'default: potion');
    const edits = renamed({ 'types.yaml': types }, 'items', 'potion', 'tonic');
    expect([edits['types.yaml'], edits['recipes/all.yaml']]).toEqual(
      [types, DATA['recipes/all.yaml']].map((text) => text.replace('potion', 'tonic')),
    );
    expect(mentionsOf(dataWith(), { to: 'recipes', id: 'brew' })).toHaveLength(2);
  });

  test.each([
    ['lore', 'already'],
    ['hp', 'built-in field'],
    ['a b', 'cannot be a field'],
  ])('a field cannot become %s', (wanted, message) => {
    expect(() =>
      planRename(dataWith(), { to: 'ownFields', id: 'fields.monsters.level' }, wanted),
    ).toThrow(message);
  });

  test('a formula that may mean the built-in name stops it', () => {
    const project = dataWith({ 'monsters/all.yaml': 'rat: { damage: other.level }' });
    expect(() =>
      planRename(project, { to: 'ownFields', id: 'fields.monsters.level' }, 'rank'),
    ).toThrow('Change it yourself');
  });
});

describe('a change says what it costs', () => {
  function planned(texts, name, plan) {
    const project = dataWith(texts);
    const { texts: edits, lost, errors } = plan(project, ownFieldAt(project.catalog.format, name));
    const after = dataWith({ ...texts, ...textsOf(edits) });
    expect(after.told).toHaveLength(errors.length);
    return { after, errors, lost: lost.map(({ unit, value }) => [unit.owner, value]) };
  }

  test('removing a field takes out its values, and lists the formulas that it breaks', () => {
    const texts = {
      'game.yaml': GAME,
      'monsters/all.yaml': 'rat: { level: 3, damage: level } # first',
    };
    const { after, lost, errors } = planned(texts, 'fields.monsters.level', planRemoval);
    expect(lost).toEqual([
      ['game', { plus: 1 }],
      ['monsters.rat', 3],
    ]);
    expect(errors).toMatchObject([{ owner: 'monsters.rat', path: ['damage'] }]);
    expect(after.files.get('monsters/all.yaml').text).toBe('rat: { damage: level } # first');
  });

  test('a new type keeps the values that fit it', () => {
    const texts = { 'monsters/all.yaml': 'a: { lore: "12" }\nb: { lore: many }\n' };
    const changed = (type) =>
      planned(texts, 'fields.monsters.lore', (project, declared) =>
        planNewType(project, declared, type),
      );
    const valuesIn = ({ after }) => Object.values(after.content.monsters).map(({ lore }) => lore);
    expect([changed('int').lost, valuesIn(changed('int'))]).toEqual([
      [['monsters.b', 'many']],
      [12, undefined],
    ]);
    expect([changed('enum').lost, valuesIn(changed('enum'))]).toEqual([[], ['12', 'many']]);
    expect([changed('list').lost, valuesIn(changed('list'))]).toEqual([[], [['12'], ['many']]]);
  });

  test('a default that no longer fits is among what is lost', () => {
    const { lost } = planned({}, 'fields.monsters.habitat', (project, declared) =>
      planNewType(project, declared, 'int'),
    );
    expect(lost).toEqual([
      ['types.yaml', 'cave'],
      ['monsters.toad', 'Swamp'],
    ]);
  });

  test("taking a value out of a list's enum takes only that entry out of the lists", () => {
    const types = (values) =>
      `fields: { monsters: { diet: { type: list, of: { type: enum, values: [${values}] } } } }`;
    const texts = {
      'types.yaml': types('a, b'),
      'monsters/all.yaml': 'rat: { diet: [b, a, b] }',
      'recipes/all.yaml': '',
    };
    const { after } = planned(texts, 'fields.monsters.diet', (project, { name }) =>
      planChange(project, name, types('a')),
    );
    expect(after.content.monsters.rat.diet).toEqual(['a']);
  });
});

test.each([
  [[1, '20', null], { type: 'int' }],
  [[1, 0.25], { type: 'number' }],
  [['007', '1'], { type: 'text' }],
  [['yes', false], { type: 'bool' }],
  [['5%', '100%'], { type: 'chance' }],
  [['2d6 + 3', 4], { type: 'dice' }],
  [['herb', 'potion'], { type: 'ref', kind: 'items' }],
  [['Big', 'big', 'tiny', 'big', 'tiny', 'tiny'], { type: 'enum', values: ['Big', 'tiny'] }],
  [[['rat'], 'toad'], { type: 'list', of: { type: 'ref', kind: 'monsters' } }],
  [[{ x: 1 }, { y: 'far' }], { type: 'map', fields: { x: { type: 'int' }, y: { type: 'text' } } }],
])('the type of %j is guessed', (values, field) => {
  expect(guessField(dataWith().catalog, values)).toEqual(field);
});

test.each([
  [{}, 'fields:\n  monsters:\n    weight: number\n'],
  [{ 'types.yaml': 'fields:\n  monsters: {}\n' }, 'fields:\n  monsters:\n    weight: number\n'],
])('an unknown field can be added as one', (texts, types) => {
  const project = dataWith({
    'types.yaml': null,
    'recipes/all.yaml': null,
    'monsters/all.yaml': 'a: { weight: 2 }\nb: { weight: 0.5 }',
    ...texts,
  });
  const fix = fixesFor(project, project.problems[0]).find(
    ({ label }) => label === 'Add it as a field',
  );
  expect(textsOf(fix.edits())).toEqual({ 'types.yaml': types });
});
