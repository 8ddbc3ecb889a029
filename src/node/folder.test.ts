import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, textsIn } from '../../tests/support/cli';
import { editFolder, readFolder } from './folder';

const edit = (folder, edits) => editFolder(folder, readFolder(folder), Object.entries(edits));

test('files are changed, made and deleted together, and the others are not touched', () => {
  const folder = folderWith({ 'a.yaml': '\uFEFFa', 'old/b.yaml': 'b', 'c.yaml': 'c' });
  fs.chmodSync(join(folder, 'a.yaml'), 0o640);
  const { ino, mtimeMs } = fs.statSync(join(folder, 'c.yaml'));
  edit(folder, { 'a.yaml': 'A', 'old/b.yaml': null, 'new/b.yaml': 'b', 'c.yaml': 'c' });
  expect(textsIn(folder)).toEqual({ 'a.yaml': '\uFEFFA', 'new/b.yaml': 'b', 'c.yaml': 'c' });
  expect(fs.readdirSync(folder)).toEqual(['a.yaml', 'c.yaml', 'new']);
  expect(fs.statSync(join(folder, 'c.yaml'))).toMatchObject({ ino, mtimeMs });
  expect(fs.statSync(join(folder, 'a.yaml')).mode & 0o777).toBe(0o640);
});

test('a failure part of the way through puts everything back', () => {
  const texts = { 'a.yaml': 'a', 'b.yaml': 'b', 'gone.yaml': 'g' };
  const folder = folderWith(texts);
  const edits = { 'gone.yaml': null, 'a.yaml': 'A', 'x/new': 'file', 'x/new/under.yaml': 'u' };
  expect(() => edit(folder, edits)).toThrow();
  expect(textsIn(folder)).toEqual(texts);
  expect(fs.readdirSync(folder)).toEqual(Object.keys(texts));
});

test('what others changed meanwhile in other lines is kept', () => {
  const folder = folderWith({ 'a.yaml': 'a: 1\nb: 1\n' });
  const files = readFolder(folder);
  fs.writeFileSync(join(folder, 'a.yaml'), 'a: 1\nb: 2\n');
  editFolder(folder, files, [['a.yaml', 'a: 2\nb: 1\n']]);
  expect(textsIn(folder)).toEqual({ 'a.yaml': 'a: 2\nb: 2\n' });
});

test('a read-only file, or one that changed meanwhile, stops the whole change', () => {
  const folder = folderWith({ 'a.yaml': 'a', 'b.yaml': 'b' });
  const files = readFolder(folder);
  fs.writeFileSync(join(folder, 'b.yaml'), 'theirs');
  const edits = { 'a.yaml': 'A', 'b.yaml': 'B' };
  expect(() => editFolder(folder, files, Object.entries(edits))).toThrow('changed meanwhile');
  fs.chmodSync(join(folder, 'b.yaml'), 0o444);
  expect(() => edit(folder, edits)).toThrow('read-only');
  expect(textsIn(folder)).toEqual({ 'a.yaml': 'a', 'b.yaml': 'theirs' });
});

test('a link inside the project is written through, and a decomposed name is kept', () => {
  const folder = folderWith({ 'shared/a.yaml': 'a', 'e\u0301.yaml': 'e' });
  fs.symlinkSync('shared/a.yaml', join(folder, 'link.yaml'));
  edit(folder, { 'link.yaml': 'A', '\u00e9.yaml': 'E' });
  expect(fs.readlinkSync(join(folder, 'link.yaml'))).toBe('shared/a.yaml');
  edit(folder, { 'link.yaml': null });
  expect(textsIn(folder)).toEqual({ 'shared/a.yaml': 'A', 'e\u0301.yaml': 'E' });
});

test.each([
  '../secret.yaml',
  '/secret.yaml',
  '.git/config',
  'out/secret.yaml',
  'out/new.yaml',
  'secret.yaml',
  'dangling.yaml',
  'hidden/config',
])('%s is neither read nor written', (path) => {
  const texts = { 'secret.yaml': 's', 'game/game.yaml': 'g', 'game/.git/config': 'c' };
  const parent = folderWith(texts);
  const folder = join(parent, 'game');
  const links = {
    out: '..',
    'secret.yaml': '../secret.yaml',
    'dangling.yaml': '../new.yaml',
    hidden: '.git',
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(folder, name));
  expect([...readFolder(folder).keys()]).toEqual(['game.yaml']);
  expect(() => edit(folder, { [path]: 'mine' })).toThrow(/cannot have this name|leads out/);
  expect(textsIn(parent)).toEqual(texts);
});

test("a journal that came with a stranger's project cannot reach out of it", () => {
  const bench = `game/.delvewright-${process.pid}-abc`;
  const journal = { format: 1, steps: [{ path: '../planted', hash: null }] };
  const parent = folderWith({
    [`${bench}/journal.json`]: JSON.stringify(journal),
    [`${bench}/0.old`]: 'planted',
  });
  expect(() => readFolder(join(parent, 'game'))).toThrow('cannot have this name');
  expect(fs.readdirSync(parent)).toEqual(['game']);
});
