import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { FORMAT } from '../../engine';
import { kindsOf } from '../../model/format';
import { columnsOf, findColumn } from '../table/columns';
import { Sheet } from '../table/sheet';
import { writeCells } from '../table/write-cells';
import { toCsv } from './export';
import { changesOf } from './changes';
import { planImport } from './import';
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

function imported(text, options, monsters = MONSTERS) {
  const files = filesOf(projectWith({ 'monsters/a.yaml': monsters, 'items/a.yaml': 'gem:' }));
  const { catalog, content } = checkProject(files);
  const sheet = new Sheet(catalog, 'monsters', content);
  const { edits, added, remarks } = planImport(
    { files, catalog, content },
    'monsters',
    Buffer.from(text),
    options,
  );
  return {
    changes: changesOf(sheet, edits).map(({ id, field, to }) => `${id}.${field}=${to}`),
    remarks: remarks.map(({ line, column, message }) => `${line}:${column}: ${message}`),
    text: writeCells(files, sheet, edits, added).get('monsters/a.yaml'),
  };
}

test.each(readdirSync('content'))('an unchanged round trip of %s changes nothing', (sample) => {
  const files = readFolder(`content/${sample}`);
  const { catalog, content } = checkProject(files);
  for (const kind of kindsOf(catalog.format)) {
    const sheet = new Sheet(catalog, kind, content);
    for (const options of [{}, { isResolved: true }, { decimal: ',', isResolved: true }]) {
      const text = toCsv(sheet, [...sheet.definitions.keys()], columnsOf(catalog, kind), options);
      expect(planImport({ files, catalog, content }, kind, Buffer.from(text))).toMatchObject({
        texts: new Map(),
        edits: [],
        added: [],
        remarks: [],
      });
    }
  }
});

test('the CSV of a sample is enough to make it anew', () => {
  const files = readFolder('content/rocket-escape');
  const { catalog, content } = checkProject(files);
  for (const kind of kindsOf(FORMAT)) {
    const sheet = new Sheet(catalog, kind, content);
    const text = toCsv(sheet, [...sheet.definitions.keys()], columnsOf(catalog, kind));
    const without = new Map([...files].filter(([path]) => !path.startsWith(`${kind}/`)));
    const bare = checkProject(without);
    const empty = new Sheet(bare.catalog, kind, bare.content);
    const { edits, added, remarks } = planImport(
      { ...bare, files: without },
      kind,
      Buffer.from(text),
    );
    const made = filesOf(Object.fromEntries(writeCells(without, empty, edits, added)));
    expect(remarks).toEqual([]);
    const again = checkProject(new Map([...without, ...made])).content[kind];
    expect(trimmed(again)).toEqual(trimmed(content[kind]));
  }
});

const trimmed = (data) => JSON.parse(JSON.stringify(data), (_, value) => value?.trim?.() ?? value);

test('only the cells that differ are written, and new ids become definitions', () => {
  const csv =
    'id,extends,hp,accuracy,drops,RESIST.FIRE\nrat,,5,,gem,\nking,rat,15,,,50%\nbat,king,×2';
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
  ['id;hp\nrat;+2,000', '"2,000" could be 2000 or 2'],
  ['id,extends\nrat,king', '2:2: rat, extends: "extends" would go round in a circle: rat → king'],
  ['id,tags\nrat,a #b', 'would drop #b'],
  ['id,hp\n<<<<<<< HEAD\nrat,2', '2:1: This is a conflict marker'],
  ['rat,2\nbat,3', 'No row here is a header.'],
])('%j changes nothing, and says why', (text, cause) => {
  expect(imported(text)).toMatchObject({ changes: [], remarks: [expect.stringContaining(cause)] });
});

test('naming the decimal mark settles an ambiguous number', () => {
  expect(imported('id;hp\nrat;1.200', { decimal: ',' }).changes).toEqual(['rat.hp=1200']);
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

const RAT_IN_1251 = Buffer.concat([Buffer.from('id,name\nrat,'), Buffer.from('caf0fbf1e0', 'hex')]);

test('a file in another code page is refused until its encoding is named', () => {
  expect(imported(RAT_IN_1251)).toMatchObject({
    changes: [],
    remarks: [expect.stringMatching(/^2:1: .*name its encoding/)],
  });
  expect(imported(RAT_IN_1251, { encoding: 'windows-1251' }).changes).toEqual(['rat.name=Крыса']);
  expect(imported(RAT_IN_1251, { encoding: 'utf-8' }).remarks).toEqual([
    '1:1: This file is not in utf-8.',
  ]);
});

const THIEF = `thief:
  accuracy: 40%
  behavior:
    - flee: { if: [{ chance: 40% }] }
    - wait: { if: [{ carries: { who: self } }] } # cornered
    - attack # first
    - chase
boss:
  extends: thief
  hp:
    times: 3 # tough
    plus: 2 # for luck
`;

const BEHAVIOR =
  '{ flee: { if: [{ chance: 0.4 }] } }, { wait: { if: [{ carries: { who: self } }] } }';

test.each([
  [`behavior\nthief,"${BEHAVIOR}, attack, wander"`, 'chase', 'wander'],
  [`behavior\nthief,"${BEHAVIOR.replace('0.4', '0.5')}, attack, chase"`, '40% }', '50% }'],
  [`behavior\nthief,"${BEHAVIOR}, chase"`, '    - attack # first\n', ''],
  [`behavior\nthief,"${BEHAVIOR}, chase, attack"`, /(- attack.*)(\s+)(- chase)/, '$3$2$1'],
  [`behavior\nthief,"wander, ${BEHAVIOR}, attack, chase"`, '- flee', '- wander\n    - flee'],
  ['accuracy\nthief,0.5', '40%', '50%'],
  ['hp\nboss,×4 +2', 'times: 3', 'times: 4'],
  ['hp\nboss,×3', '    plus: 2 # for luck\n', ''],
  ['hp\nboss,9', /hp:[^]*/, 'hp: 9 # tough # for luck\n'],
])('%j changes what differs, and no comment or spelling beside it', (csv, from, to) => {
  expect(imported(`id,${csv}`, {}, THIEF).text).toBe(THIEF.replace(from, to));
});

const FAMILY = `small: &small { hp: 3, xp: 1 }
bat: { <<: *small }
moth:
  <<: *small
  xp: 2 # mine
twin: *small
pup: { extends: small }
king: { extends: pup, hp: { times: 3 } }
ogre: { hp: 20 }
`;

test('after an import every cell reads as it was imported', () => {
  const sheetOf = (text) => {
    const { catalog, content } = checkProject(filesOf(projectWith({ 'monsters/a.yaml': text })));
    return new Sheet(catalog, 'monsters', content);
  };
  const before = sheetOf(FAMILY);
  const ids = [...before.definitions.keys()];
  const keys = ['extends', 'hp', 'xp', 'armor'];
  const columns = keys.map((key) => findColumn(columnsOf(before.catalog, 'monsters'), key));
  const change = fc.oneof(
    fc.tuple(fc.nat(5), fc.constant(0), fc.constantFrom('', 'ogre')),
    fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 3 }), fc.constantFrom('', '3', '5', '15')),
  );
  fc.assert(
    fc.property(fc.boolean(), fc.array(change, { minLength: 1 }), (isResolved, changes) => {
      const rows = ids.map((id) =>
        columns.map((column) =>
          isResolved ? before.text(id, column) : before.ownText(id, column),
        ),
      );
      for (const [row, at, cell] of changes) rows[row][at] = cell;
      const csv = [['id', ...keys], ...rows.map((row, at) => [ids[at], ...row])].join('\n');
      const { remarks, text = FAMILY } = imported(csv, {}, FAMILY);
      const after = sheetOf(text);
      const read = rows.map((row, at) =>
        columns.map((column, index) =>
          /^\w/.test(row[index]) ? after.text(ids[at], column) : after.ownText(ids[at], column),
        ),
      );
      expect([remarks, read]).toEqual([[], rows]);
    }),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});

test('an heir whose cell follows its parent goes on inheriting', () => {
  expect(imported('id,hp\nsmall,5\npup,5\nking,15', {}, FAMILY).changes).toEqual(['small.hp=5']);
});
