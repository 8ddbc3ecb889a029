// A stranger's text and ids, through every command that prints or writes them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, textsIn } from '../support/cli';
import { delvewright } from '../support/in-process';

const TEXT = `=1+1</script>]]> "'&amp; \u001b[2J\u0007\u009b\r שלום \u202e`;
const RAW = /[^\P{Cc}\n\t]|\u202e/u;

/** JSON is YAML too, once the control characters that it leaves alone are escaped. */
const yaml = (value) => JSON.stringify(value).replaceAll('\u009b', '\\u009b');

const theirs = (more = {}) =>
  folderWith({
    'game.yaml': yaml({
      format: 1,
      title: TEXT,
      intro: TEXT,
      hero: { name: TEXT },
      levels: [{ id: '__proto__', name: TEXT, generator: 'constructor' }],
      rules: [{ on: 'turn', do: [{ say: TEXT }] }],
    }),
    'generators/all.yaml':
      'constructor: { width: 24, height: 20, monsters: { count: 2, table: [__proto__] } }\n',
    'monsters/all.yaml': `__proto__:\n  name: ${yaml(TEXT)}\n  hp: 7\n  drops: [toString]\n`,
    'items/all.yaml': `toString:\n  name: ${yaml(TEXT)}\n`,
    ...more,
  });

test.each([
  ['show', 'monsters.__proto__'],
  ['run', '--actions', 'wait'],
])('%s prints their text with nothing that drives a terminal', (command, ...words) => {
  const { status, stdout, stderr } = delvewright(command, theirs(), ...words);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('שלום');
  expect(stdout).not.toMatch(RAW);
});

test('--json gives their text back exactly', () => {
  const { stdout, json } = delvewright('show', theirs(), 'monsters.__proto__', '--json');
  expect(stdout).not.toMatch(RAW);
  expect(JSON.stringify(json())).toContain(JSON.stringify(TEXT));
});

test.each([[[]], [['--format', 'github']]])('a problem cannot forge a line: check %j', (flags) => {
  const folder = theirs({
    'items/\u001b[2J\n::error::x.yaml': yaml({ a: { [`${TEXT}\n::error::`]: 1 } }),
  });
  const { status, stdout } = delvewright('check', folder, ...flags);
  expect([status, stdout.includes('שלום')]).toEqual([1, true]);
  expect(stdout).not.toMatch(RAW);
  expect(stdout).not.toMatch(/^::error::/m);
});

test('their text and ids go to CSV and back, and start no formula', () => {
  const [folder, file] = [theirs(), join(folderWith(), 'monsters.csv')];
  const before = textsIn(folder);
  delvewright('csv', 'export', folder, 'monsters', '--columns', 'name,hp', '--out', file);
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(`__proto__,"'=1+1`);
  writeFileSync(file, text.replace(',7', ',8'));
  expect(delvewright('csv', 'import', folder, 'monsters', file).status).toBe(0);
  const changed = before['monsters/all.yaml'].replace('hp: 7', 'hp: 8');
  expect(textsIn(folder)).toEqual({ ...before, 'monsters/all.yaml': changed });
});

test('their text goes to TMX and back', () => {
  const properties = ['__proto__', 'constructor'].map((name) => ({
    name,
    type: 'string',
    value: TEXT,
  }));
  const layers = [
    { type: 'objectgroup', name: TEXT, objects: [{ id: 1, name: TEXT, properties }] },
  ];
  const size = { width: 1, height: 1, tilewidth: 16, tileheight: 16 };
  const map = { type: 'map', orientation: 'orthogonal', ...size, layers };
  const folder = folderWith({ 'a.tmj': JSON.stringify(map) });
  const [from, tmx, to] = ['a.tmj', 'b.tmx', 'c.tmj'].map((name) => join(folder, name));
  expect(delvewright('convert', from, tmx)).toMatchObject({ status: 0 });
  expect(delvewright('convert', tmx, to)).toMatchObject({ status: 0 });
  // XML has no way to write these two.
  const kept = JSON.stringify(layers).replace(/\\u001b|\\u0007/g, '\ufffd');
  expect(JSON.parse(readFileSync(to, 'utf8')).layers).toMatchObject(JSON.parse(kept));
});

test('an id such as __proto__ is placed, overridden and renamed like any other', () => {
  const folder = theirs();
  const out = join(folder, 'floor.tmx');
  expect(delvewright('generate', folder, 'constructor', '--out', out).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain('value="__proto__"');
  expect(delvewright('rename', folder, 'monsters.__proto__', 'valueOf').status).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain('value="valueOf"');
  expect(delvewright('rename', folder, 'items.toString', '__proto__').status).toBe(0);
  const set = ['--set', 'items.__proto__.name=Gem'];
  expect(delvewright('show', folder, 'items.__proto__.name', ...set).stdout).toBe('Gem\n');
});

test('a name that objects inherit is not taken for a definition', () => {
  const folder = theirs({ 'monsters/more.yaml': 'a: { extends: valueOf, drops: [__proto__] }' });
  const { stdout } = delvewright('check', folder);
  expect(stdout).toMatch(/error: .*"valueOf"/);
  expect(stdout).toMatch(/error: .*"__proto__"/);
});
