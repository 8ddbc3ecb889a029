import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { delvewright } from '../support/in-process';
import { projectWith } from '../support/projects';

const MONSTERS = 'rat:\r\n  hp: 4 # small\r\n  name: =Rät\r\nking: { extends: rat }\r\n';

test('a CSV file goes out and in, and only its changes are written', () => {
  const folder = folderWith(projectWith({ 'monsters/a.yaml': MONSTERS }));
  const [csv, yaml] = [
    `${folder}/sheet.csv`,
    () => readFileSync(`${folder}/monsters/a.yaml`, 'utf8'),
  ];
  const bringIn = (...flags) => delvewright('csv', 'import', folder, 'monsters', csv, ...flags);
  delvewright('csv', 'export', folder, 'monsters', '--columns', 'name,hp', '--out', csv);
  expect(readFileSync(csv, 'utf8')).toBe('\uFEFF"id",name,hp\r\nrat,\'=Rät,4\r\nking,,\r\n');
  expect(bringIn().stdout).toBe('Nothing to change.\n');

  writeFileSync(csv, 'ID;Name;HP\r\nrat;=Rät;6,00\r\nking;;0\r\n', 'latin1');
  const refused = bringIn('--json');
  expect([refused.status, refused.json().problems]).toMatchObject([1, [{ line: 3, column: 3 }]]);
  writeFileSync(csv, 'ID;Name;HP\r\nrat;=Rät;6,00\r\n', 'latin1');
  expect(bringIn('--dry-run').stdout).toContain('rat.hp: 4 → 6 (and 1 heir)');
  expect(yaml()).toBe(MONSTERS);
  bringIn();
  expect(yaml()).toBe(MONSTERS.replace('4', '6'));
  expect(delvewright('csv', 'export', folder, 'beasts').status).toBe(2);
});

test('a value that is written out so that it stays is not listed as a change to itself', () => {
  const folder = folderWith(
    projectWith({
      'monsters/a.yaml': 'rat: { hp: 4 }\nking: { extends: rat }\n',
      'a.csv': 'id,hp\nrat,6\nking,4\n',
    }),
  );
  const { stdout } = delvewright('csv', 'import', folder, 'monsters', `${folder}/a.csv`);
  expect(stdout).toContain('king.hp: stays 4, now as its own value');
});

test("someone's sheet is mapped by flags, and by memory the next time", () => {
  const folder = folderWith(
    projectWith({ 'a.csv': 'Beast,Life,Lair,Notes\nGiant Rat,"1,200",cave,x\n' }),
  );
  const bringIn = (kind, ...flags) =>
    delvewright('csv', 'import', folder, kind, `${folder}/a.csv`, ...flags);
  const shown = (path) => delvewright('show', folder, path, '--json').json();
  const maps = ['Beast=id', 'Life=hp', 'Notes='].flatMap((one) => ['--map', one]);
  expect(bringIn('monsters', ...maps, '--add-fields').stdout).toContain(
    '"Lair" → lair (new, text)',
  );
  writeFileSync(`${folder}/a.csv`, 'Beast,Life,Lair,Notes\nGiant Rat,9,cave,x\n');
  expect(bringIn('monsters')).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('giant-rat.hp: 1200 → 9'),
  });
  expect(bringIn('beasts').status).toBe(2);
  expect(bringIn('beasts', '--new-kind').status).toBe(0);
  expect(shown('beasts.giant-rat.life')).toBe(9);
});
