import { cpSync, existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { delvewright } from '../support/in-process';

function starter() {
  const folder = folderWith();
  cpSync('content/blank', folder, { recursive: true });
  return folder;
}

test('rename changes a definition and its uses, maps included', () => {
  const folder = starter();
  const map = () => readFileSync(`${folder}/maps/entrance.tmx`, 'utf8');
  const before = map();
  const dry = delvewright('rename', folder, 'monsters.rat', 'mouse', '--dry-run', '--json');
  expect([dry.json().files.includes('maps/entrance.tmx'), map()]).toEqual([true, before]);
  expect(delvewright('rename', folder, 'monsters.rat', 'mouse').status).toBe(0);
  expect(map()).toBe(before.replace('"rat"', '"mouse"'));
  expect(delvewright('usages', folder, 'monsters.mouse').stdout).toMatch(/entrance.tmx:\d+:\d+: /);
  expect(delvewright('rename', folder, 'maps/entrance.tmx', 'maps/a/gate.tmx').status).toBe(0);
  expect(existsSync(`${folder}/maps/entrance.tmx`)).toBe(false);
  expect(delvewright('check', folder).stdout).toBe('No problems.\n');
});

test.each([
  ['monsters.ratt', 'mouse', 'Did you mean "rat"?'],
  ['monster.rat', 'mouse', 'Did you mean "monsters"?'],
  ['monsters.rat', 'a.b', 'cannot be an id'],
  ['maps/entrance.tmx', '../gate.tmx', 'outside the project'],
])('rename %s %s is refused', (name, id, cause) => {
  const { status, json } = delvewright('rename', starter(), name, id, '--json');
  expect([status, json().problems[0].message]).toEqual([1, expect.stringContaining(cause)]);
});
