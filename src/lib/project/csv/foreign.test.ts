import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { checkProject } from '../../content/checker';
import { isError } from '../../content/problem';
import { Project } from '../project';
import { planRename } from '../rename/rename';
import { toCsv } from './export';
import { columnsOf } from '../table/columns';
import { planImport, textsOf } from './import';

function projectOf(texts = {}) {
  const project = new Project(filesOf({ 'game.yaml': 'format: 1\ntitle: Data\n', ...texts }));
  const now = () => ({ ...checkProject(project.files()), files: project.files() });
  return {
    now,
    rename: (to, id, wanted) =>
      project.edit({ label: '' }, planRename(now(), { to, id }, wanted).edits),
    take(text, options = {}, kind = 'monsters') {
      const plan = planImport(now(), kind, Buffer.from(text), options);
      const texts = textsOf(plan);
      project.edit({ label: '' }, texts);
      const { content, problems, catalog } = now();
      expect(problems.filter(isError)).toEqual([]);
      const told = plan.remarks.map(({ line, column, message }) => `${line}:${column}: ${message}`);
      return {
        plan,
        told,
        written: [...texts.keys()],
        rows: content[kind],
        types: catalog.format.own?.types,
      };
    },
  };
}

const ADD = { addsFields: true };

const BESTIARY = `Creatures of the fen,,,,,,,,,
,,,,,,,,,
Name,Size,Armor,Hit Points,Speed,Challenge,XP,To Hit,Damage,Range
Giant Rat,Small,12,7 (2d6),30 ft.,1/8,25,+4,4 (1d4 + 2),—
Mire Hag (Elder),Medium,17 (natural armor),135 (18d10+36),0 ft.,1½,"1,200",-1,2d6 − 3,20/60
`;

test('a bestiary is read as people mean it, and nothing of it is lost', () => {
  const { rows, told } = projectOf().take(BESTIARY, ADD);
  expect(told).toEqual([]);
  expect(rows).toMatchObject({
    'giant-rat': {
      name: 'Giant Rat',
      hp: 7,
      speed: 100,
      speedFt: 30,
      challenge: 0.125,
      toHit: 4,
      damage: '1d4+2',
    },
    'mire-hag-elder': {
      name: 'Mire Hag (Elder)',
      armor: 17,
      armorNote: 'natural armor',
      hp: 135,
      hitPointsNote: '18d10+36',
      speedFt: 0,
      challenge: 1.5,
      xp: 1200,
      toHit: -1,
      damage: '2d6-3',
      range: '20/60',
    },
  });
});

test('without new fields, each column that is left out is named', () => {
  const { told, types } = projectOf().take(BESTIARY);
  expect(types).toBeUndefined();
  expect(told.map((one) => /"(.*?)"/.exec(one)[1])).toEqual([
    'Size',
    'Armor note',
    'Hit Points note',
    'Speed',
    'Challenge',
    'To Hit',
    'Range',
  ]);
  expect(told[3]).toContain('such as "30 ft.", which the field "speed" does not take');
});

const DEX = [
  '#;Name;Type 1;HP;Sp. Atk;Moves;Legendary',
  '001;Sprig;Grass;45;65;Lash, Doze;False',
  '002;Mr. Moss;Grass;60;80;Lash;False',
  '003;Sprig;Grass;80;100;Doze;True',
];

test('rows that share a name are numbered, and keep their ids in another order', () => {
  const project = projectOf();
  const { rows, told, types } = project.take(DEX.join('\n'), ADD);
  expect(told).toEqual(['4:2: "Sprig" is on line 2 too, so this one has the id "sprig-2".']);
  expect(rows['sprig-2']).toMatchObject({
    number: '003',
    hp: 80,
    spAtk: 100,
    legendary: true,
    ownMoves: 'Doze',
    moves: [],
  });
  expect(types.fields.monsters.type1).toEqual({ type: 'enum', values: ['Grass'], label: 'Type 1' });
  expect(project.take([DEX[0], ...DEX.slice(1).reverse()].join('\n')).written).toEqual([]);
});

test('importing again updates, through a renamed field and a renamed row', () => {
  const project = projectOf();
  project.take(DEX.join('\n'), {
    ...ADD,
    map: [
      ['sp atk', 'magic'],
      ['Moves', ''],
    ],
  });
  project.rename('ownFields', 'fields.monsters.magic', 'wit');
  project.rename('monsters', 'mr-moss', 'moss');
  const { rows, told, plan } = project.take(DEX.join('\n').replace('Grass;60;80', 'Bog;60;81'));
  expect([plan.added, told]).toEqual([[], ['1:3: "type1" gains the value Bog.']]);
  expect(rows.moss).toMatchObject({ wit: 81, type1: 'Bog' });
});

test.each(['Name', 'id'])(
  'importing again by %s undoes no rename of an id or a value',
  (heading) => {
    const project = projectOf({
      'types.yaml': 'fields: { monsters: { biome: { type: enum, values: [Fen, Peak] } } }\n',
    });
    const [crab, imp] = heading === 'id' ? ['bog-crab', 'imp'] : ['Bog Crab', 'Imp'];
    const text = `${heading},Life,Biome,Prey\n${crab},4,fen,${imp}\n${imp},2,Peak,${crab}\n`;
    project.take(text, { ...ADD, map: [['Life', 'hp']] });
    project.rename('monsters', 'bog-crab', 'mud-crab');
    project.rename('ownValues', 'fields.monsters.biome.Fen', 'marsh');
    project.rename('ownValues', 'fields.monsters.biome.marsh', 'bog');
    project.rename('ownFields', 'fields.monsters.biome', 'home');
    expect(project.take(text)).toMatchObject({ written: [], told: [] });
    const { rows } = project.take(text.replace(',4,', ',5,'));
    expect(rows).toMatchObject({ 'mud-crab': { hp: 5, home: 'bog' }, imp: { prey: 'mud-crab' } });
    expect(Object.keys(rows)).toHaveLength(2);
  },
);

test("a column that names the sheet's other rows refers to them", () => {
  const { rows, types } = projectOf().take(
    'Name,Species,Becomes\nGrub,Grub,Big Moth\nBig Moth,Big Moth,\n',
    ADD,
  );
  expect(types.fields.monsters.becomes).toMatchObject({ type: 'ref', kind: 'monsters' });
  expect(rows.grub).toMatchObject({ species: 'Grub', becomes: 'big-moth' });
});

test('an export goes back in unchanged, whatever is remembered of another sheet', () => {
  const project = projectOf();
  project.take(BESTIARY, ADD);
  const { sheet } = project.take(BESTIARY).plan;
  const text = toCsv(sheet, [...sheet.definitions.keys()], columnsOf(sheet.catalog, 'monsters'), {
    isResolved: true,
  });
  expect(project.take(text)).toMatchObject({ written: [], told: [] });
});

test('a sheet starts a kind, whose columns refer to other kinds by name', () => {
  const project = projectOf({ 'monsters/a.yaml': 'giant-rat:\nbat:\n' });
  const text =
    'Our kitchen\nDish,Made of,Best with,Minutes\nRat Pie,"Giant Rat, Bat",Bat,40\nBroth,bat,Giant Rat,5\n';
  const { rows, types } = project.take(text, ADD, 'recipes');
  expect(rows['rat-pie']).toEqual({
    name: 'Rat Pie',
    madeOf: ['giant-rat', 'bat'],
    bestWith: 'bat',
    minutes: 40,
  });
  expect(types.kinds.recipes.bestWith).toEqual({ type: 'ref', kind: 'monsters' });
  expect(project.take(text.replace('40', '45'), {}, 'recipes').rows['rat-pie'].minutes).toBe(45);
});

test.each([
  ['Name;Gold\nRat;1.200', ADD, '2:2: rat, gold: "1.200" could be 1.2 or 1200'],
  ['Name,HP\nRat,1/4', {}, '2:2: rat, hp: "hp" must be a whole number'],
  ['Name,Damage\nRat,1/4', {}, '2:2: rat, damage:'],
  ['Name,HP\nRat,2\nTotal,2', {}, '3:1: "Total" looks like a row of sums'],
  ['Name,HP\n,2', {}, '2:1: This row has no id.'],
  ['Name,HP\nRat,2', { map: [['Nmae', 'id']] }, 'There is no column "Nmae". Did you mean "Name"?'],
  [
    'Name,Life\nRat,2',
    { map: [['Life', 'hpp']] },
    '"hpp" is not a monster field. Did you mean "hp"?',
  ],
  ['Name,Pace\nRat,"30 ft., fly 60 ft."', { map: [['Pace', 'speed']] }, '2:2: rat, speed:'],
  ['A,B\n1,2', {}, 'No column here has ids or names.'],
])('%j says which cell it cannot read', (text, options, cause) => {
  expect(projectOf().take(text, options).told).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['5 gp\nB,3 sp', '5 gp'],
  ['5k\nB,3k', '5k'],
  ['12345678901234567890\nB,1', '12345678901234567890'],
  ['+\nB,1', '+'],
  ['150%\nB,20%', '150%'],
  ['7 (2d6)\nB,1d4', '2d6'],
  ['500d6\nB,1d4', '500d6'],
])('a new column of %j keeps its meaning', (cells, value) => {
  const { rows, told } = projectOf().take(`Name,Cost\nA,${cells}`, ADD);
  expect([told, rows.a.cost]).toEqual([[], value]);
});
