import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { readFolder } from '../../../cli/folder';
import { checkProject } from '../../content/checker';
import { KINDS } from '../../model/fields';
import { columnsOf } from '../table/columns';
import { Sheet } from '../table/sheet';
import { writeCells } from '../table/write-cells';
import { toCsv } from './export';
import { changesOf, planImport } from './import';
import { readRows, writeRows } from './text';

const MONSTERS = `rat: # small
  hp: 4
  accuracy: 0.85
  name: Żuk
king:
  extends: rat
  hp: { times: 3 }
"007": { name: "007" }
`;

function imported(text, decimal) {
  const files = filesOf(projectWith({ 'monsters/a.yaml': MONSTERS, 'items/a.yaml': 'gem:' }));
  const { catalog, content } = checkProject(files);
  const sheet = new Sheet(catalog, 'monsters', content);
  const { edits, added, remarks } = planImport(sheet, text, decimal);
  return {
    changes: changesOf(sheet, edits).map(({ id, field, to }) => `${id}.${field}=${to}`),
    remarks: remarks.map(({ line, column, message }) => `${line}:${column}: ${message}`),
    text: writeCells(files, sheet, edits, added).get('monsters/a.yaml'),
  };
}

test.each(readdirSync('content'))('an unchanged round trip of %s changes nothing', (sample) => {
  const { catalog, content } = checkProject(readFolder(`content/${sample}`));
  for (const kind of KINDS) {
    const sheet = new Sheet(catalog, kind, content);
    for (const options of [{}, { isResolved: true }, { decimal: ',', isResolved: true }]) {
      const text = toCsv(sheet, [...sheet.definitions.keys()], columnsOf(catalog, kind), options);
      expect(planImport(sheet, text)).toEqual({ edits: [], added: [], remarks: [] });
    }
  }
});

test('the CSV of a sample is enough to make it anew', () => {
  const files = readFolder('content/rocket-escape');
  const { catalog, content } = checkProject(files);
  for (const kind of KINDS) {
    const sheet = new Sheet(catalog, kind, content);
    const text = toCsv(sheet, [...sheet.definitions.keys()], columnsOf(catalog, kind));
    const without = new Map([...files].filter(([path]) => !path.startsWith(`${kind}/`)));
    const bare = checkProject(without);
    const empty = new Sheet(bare.catalog, kind, bare.content);
    const { edits, added, remarks } = planImport(empty, text);
    const made = filesOf(Object.fromEntries(writeCells(without, empty, edits, added)));
    expect(remarks).toEqual([]);
    const again = checkProject(new Map([...without, ...made])).content[kind];
    expect(trimmed(again)).toEqual(trimmed(content[kind]));
  }
});

const trimmed = (data) => JSON.parse(JSON.stringify(data), (_, value) => value?.trim?.() ?? value);

test('only the cells that differ are written, and new ids become definitions', () => {
  const csv =
    'id,extends,hp,accuracy,drops,RESIST.FIRE\nrat,,5,,gem,\nking,rat,12,,,50%\nbat,king,×2';
  expect(imported(csv).text).toBe(`rat: # small
  hp: 5
  name: Żuk
  drops: [gem]
king:
  extends: rat
  hp: { times: 3 }
  resist:
    fire: 50%
"007": { name: "007" }

bat:
  extends: king
  hp: { times: 2 }
`);
});

test.each([
  'id,hp,accuracy\nrat,1200,0.5',
  'ID;Hit points;ACCURACY\r\nrat;1.200;0,5\r\n;;\r\n',
  'My monsters, "final"\n\n id \t Hp \tAccuracy\n\n rat \t1 200\t50,00 %',
  '```csv\nid,hp,accuracy\nrat,１２００,0.5\n```\n',
  'sep=;\nid;hp;accuracy\rrat;1200,00;50%',
  ',,,\n,id,hp,accuracy\n,rat,"1,200",.5\n,id,hp,accuracy',
  'id,hp,accuracy,name\nrat,1.2E+03,"0,5",?uk\n007,,,7',
])('%j is read', (text) => {
  const { changes, remarks } = imported(text);
  expect([changes[0], remarks]).toEqual(['rat.hp=1200', []]);
  expect(changes.slice(1).join()).toMatch(/^rat.accuracy=50%$/);
});

test.each([
  ['id;hp\nrat;1.200', '2:2: rat, hp: "1.200" could be 1.2 or 1200'],
  ['id,accuracy\nrat,0,5', '2:1: This row has 3 cells, and the header 2.'],
  ['id,accuracy\nrat,85', 'Did you mean 85%?'],
  ['id,hp\nrat,4.8', 'must be a whole number'],
  ['id,hp\nrat,-2', 'must be a whole number from 1'],
  ['id,name\nrat,#REF!', 'is what a spreadsheet shows'],
  ['id,drops\nrat,gen', 'There is no item "gen". Did you mean "gem"?'],
  ['id,hp\n7,2', '"7" may be the monster "007"'],
  ['id,hp\nRat,2', '"Rat" may be the monster "rat"'],
  ['id,hp\nTotal,2', 'looks like a row of sums'],
  ['id,hp\n,2', 'This row has no id.'],
  ['id,name\nrat,"Żuk\n"\nrat,Żuk', '4:1: "rat" is on line 2 too.'],
  ['id,hp,HP\nrat,2,3', '1:3: Two columns are "hp".'],
  ['id,hpp\nrat,2', 'its column is left out. Did you mean "hp"?'],
  ['id,name\nrat,"open\nking,x', 'A quote in this row is not closed'],
  ['name,hp\nrat,2', 'No row here is a header.'],
])('%j changes nothing, and says why', (text, cause) => {
  expect(imported(text)).toMatchObject({ changes: [], remarks: [expect.stringContaining(cause)] });
});

test('naming the decimal mark settles an ambiguous number', () => {
  expect(imported('id;hp\nrat;1.200', ',').changes).toEqual(['rat.hp=1200']);
});

test('no text can start a formula, however its file is split, and it all comes back', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@\'",;\t\n a1'), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(cell), fc.constantFrom(',', ';', '\t'), (cells, delimiter) => {
      const text = writeRows([['x', ...cells]], delimiter);
      const pieces = text.split(/[,;\t\n]/).map((piece) => piece.replace(/^[" ]+|"$/g, ''));
      expect(pieces.filter((piece) => /^[=+\-@]/.test(piece) && !/^-1+$/.test(piece))).toEqual([]);
      expect(readRows(text, delimiter)[0].cells).toEqual(['x', ...cells]);
    }),
    { numRuns: 1000 },
  );
});

test('the apostrophe before a formula is taken off after a space too', () => {
  expect(imported("id, hp\nking, '+2").changes).toEqual(['king.hp=+2']);
});
