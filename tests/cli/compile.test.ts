import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/cli';
import { projectWith } from '../support/projects';

test('compile --watch keeps its files up to date, and the last good ones through an error', async () => {
  const folder = folderWith(projectWith({ 'monsters/a.yaml': 'rat: {}\n' }));
  const files = { '--out': 'out.json', '--types': 'out.d.ts', '--schema': 'out.schema.json' };
  const flags = Object.entries(files).flatMap(([flag, name]) => [flag, `${folder}/${name}`]);
  const child = spawn(process.execPath, ['dist/cli.js', 'compile', folder, ...flags, '--watch']);
  onTestFinished(() => void child.kill());
  let told = '';
  child.stderr.on('data', (chunk) => (told += chunk));
  const having = (id) =>
    Object.values(files).filter(
      (name) =>
        existsSync(`${folder}/${name}`) &&
        readFileSync(`${folder}/${name}`, 'utf8').includes(`"${id}"`),
    ).length;
  const soon = (read) => expect.poll(read, { timeout: 60_000 });
  await soon(() => having('rat')).toBe(3);
  writeFileSync(`${folder}/monsters/a.yaml`, 'bat: { hpp: 1 }\n');
  await soon(() => told).toContain('"hpp" is not a monster field');
  expect(having('rat')).toBe(3);
  writeFileSync(`${folder}/monsters/a.yaml`, 'bat: {}\n');
  await soon(() => having('bat')).toBe(3);
});
