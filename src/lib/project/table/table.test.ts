import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { checkProject } from '../../content/checker';
import { changeRows } from './bulk';
import { columnsOf, findColumn, ID } from './columns';
import { filterRows, sortRows, treeRows } from './rows';
import { Sheet } from './sheet';
import { writeCells } from './write-cells';

const MONSTERS = `rat: { hp: 10, damage: 1d4, accuracy: 80% }
king: { extends: rat, hp: { times: 3 } }
pup-10: { extends: rat }
pup-9: { extends: king, hp: 7, damage: 2 }
`;

function opened(text = MONSTERS) {
  const files = filesOf(projectWith({ 'monsters/a.yaml': text }));
  const { catalog, content } = checkProject(files);
  const sheet = new Sheet(catalog, 'monsters', content);
  const ids = [...sheet.definitions.keys()];
  return { files, sheet, ids, columns: [ID, ...columnsOf(catalog, 'monsters')] };
}

function changed(change, some, text) {
  const { files, sheet, ids, columns } = opened(text);
  const edits = changeRows(sheet, some ?? ids, columns, change);
  return writeCells(files, sheet, edits).get('monsters/a.yaml');
}

test.each([
  ['hp × 1.2', undefined, ['12', '36', '12', '8']],
  ['Hit points*1,2', ['king', 'pup-10'], ['10', '36', '12', '7']],
  ['hp + 5', undefined, ['15', '35', '15', '12']],
  ['hp -= 9', ['pup-9'], ['10', '30', '10', '1']],
  ['hp / 2', ['rat'], ['5', '15', '5', '7']],
  ['hp = 3', ['king', 'pup-10'], ['10', '3', '3', '7']],
  ['hp =', ['pup-9'], ['10', '30', '10', '30']],
])('"%s" changes each of the rows once', (change, some, expected) => {
  const { sheet, ids, columns } = opened(changed(change, some));
  expect(ids.map((id) => sheet.text(id, findColumn(columns, 'hp')))).toEqual(expected);
});

test('a change to many rows keeps heirs building on their parents', () => {
  expect(changed('hp x 1.2')).toBe(MONSTERS.replace('hp: 10', 'hp: 12').replace('hp: 7', 'hp: 8'));
  expect(changed('hp × 1.2', ['king'])).toContain('hp: { times: 3.6 }');
  expect(changed('accuracy - 10%', ['king'])).toContain('accuracy: { plus: -10% }');
  expect(changed('hp + 5')).toContain('hp: { times: 3, plus: -10 }');
  expect(changed('hp + 5', ['king'])).toContain('hp: { times: 3, plus: 5 }');
  expect(changed('accuracy + 5', ['rat'])).toContain('accuracy: 85%');
  expect(changed('hp + 2 000', ['rat'])).toContain('hp: 2010');
  expect(changed('hp = 2', ['b'], 'a:\r\nb:')).toBe('a:\r\nb:\r\n  hp: 2');
});

test.each([
  ['hpp × 2', 'Did you mean "hp"?'],
  ['name + 2', 'is no number'],
  ['hp / 0', 'only by a number'],
  ['hp = 0', 'from 1'],
  ['hp +2,000', 'could be 2000 or 2'],
  ['extends = king', 'would go round in a circle'],
  ['tougher', 'such as "hp × 1.2"'],
])('"%s" is refused', (change, cause) => expect(() => changed(change)).toThrow(cause));

test.each([
  ['pup hp>7', ['pup-10']],
  ['extends = rat', ['king', 'pup-10']],
  ['damage <= 2 accuracy=80%', ['pup-9']],
  ['name:kin', ['king']],
])('the filter "%s" finds its rows', (filter, expected) => {
  const { sheet, columns } = opened();
  expect(filterRows(sheet, filter, [ID], columns)).toEqual(expected);
});

test('rows sort by what they come to, with empty cells last', () => {
  const { sheet, ids, columns } = opened();
  const by = (key, isDescending) => sortRows(sheet, ids, findColumn(columns, key), isDescending);
  expect(by('id', false)).toEqual(['king', 'pup-9', 'pup-10', 'rat']);
  expect(by('hp', true)).toEqual(['king', 'rat', 'pup-10', 'pup-9']);
  expect(by('extends', false).at(-1)).toBe('rat');
});

test('the tree shows each row once, under its ancestors, even in a circle', () => {
  const drawn = (text, ids, folded = []) =>
    treeRows(opened(text).sheet, ids, new Set(folded)).map(({ id, depth }) => `${depth} ${id}`);
  expect(drawn(MONSTERS, ['pup-9'])).toEqual(['0 rat', '1 king', '2 pup-9']);
  expect(drawn(MONSTERS, ['pup-9', 'pup-10'], ['king'])).toEqual(['0 rat', '1 pup-10', '1 king']);
  expect(drawn('a: { extends: b }\nb: { extends: a }', ['a', 'b'])).toEqual(['0 b', '1 a']);
});
