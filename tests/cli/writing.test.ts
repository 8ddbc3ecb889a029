import { execFile, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { folderWith, textsIn } from '../support/cli';
import { delvewright } from '../support/in-process';
import { projectWith } from '../support/projects';

const run = (words, options, node = []) =>
  promisify(execFile)(process.execPath, [...node, 'dist/cli.js', ...words], options);

const faulty = (words, env) =>
  run(words, { env: { ...process.env, ...env } }, ['--import', './tests/support/disk-faults.js']);

const HEIRS = projectWith({
  'monsters/a.yaml': 'rat: { hp: 1 }\n',
  'monsters/b.yaml': 'pup: { extends: rat }\n',
  'monsters/c.yaml': 'king: { extends: rat }\n',
});

const monstersIn = (folder) =>
  ['a', 'b', 'c'].map((name) => textsIn(folder)[`monsters/${name}.yaml`]).join('');

test('commands that change one line at the same time all take effect', async () => {
  const folder = folderWith(HEIRS);
  const fields = ['armor', 'xp', 'sight'];
  const file = join(folder, 'monsters/a.yaml');
  await Promise.all(
    fields.map((field) => faulty(['set', file, `rat.${field}`, '7'], { FAULT: 'slow' })),
  );
  for (const field of fields) expect(monstersIn(folder)).toContain(`${field}: 7`);
  expect(Object.keys(textsIn(folder)).sort()).toEqual(Object.keys(HEIRS).sort());
});

test('set first rolls back a rename that was killed', async () => {
  const folder = folderWith(HEIRS);
  const renaming = faulty(['rename', folder, 'monsters.rat', 'mouse'], { FAULT: 'SIGKILL' });
  await expect(renaming).rejects.toMatchObject({ signal: 'SIGKILL' });
  expect(monstersIn(folder)).toMatch(/mouse[^]*rat|rat[^]*mouse/);
  delvewright('set', join(folder, 'monsters/a.yaml'), 'rat.hp', '5');
  expect(textsIn(folder)).toEqual({ ...HEIRS, 'monsters/a.yaml': 'rat: { hp: 5 }\n' });
});

test('Ctrl+C ends a rename once it is whole', async () => {
  const folder = folderWith(HEIRS);
  const renaming = faulty(['rename', folder, 'monsters.rat', 'mouse'], { FAULT: 'SIGINT' });
  await expect(renaming).rejects.toMatchObject({ signal: 'SIGINT' });
  expect(monstersIn(folder)).not.toContain('rat');
  expect(fs.readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('a move is tried again while another program holds the file', async () => {
  const folder = folderWith(HEIRS);
  await faulty(['rename', folder, 'monsters.rat', 'mouse'], { FAULT: 'busy' });
  expect(monstersIn(folder)).not.toContain('rat');
});

test('set keeps the permissions of a file', () => {
  const file = join(folderWith({ 'a.yaml': 'a: 1\n' }), 'a.yaml');
  fs.chmodSync(file, 0o777);
  expect(delvewright('set', file, 'a', '2').status).toBe(0);
  expect(fs.statSync(file).mode & 0o777).toBe(0o777);
});

test.runIf(process.platform === 'linux').each([
  ['none of it', 'exec "$@" > /dev/full'],
  ['only a part', 'ulimit -f 1; exec "$@" > "$OUT"'],
])('printing fails if %s fits on the disk', (_, script) => {
  const words = [process.execPath, 'dist/cli.js', 'compile', 'content/blank'];
  const env = { ...process.env, OUT: join(folderWith(), 'out.json') };
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', ...words], { env });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^standard output.* disk/)]);
});
