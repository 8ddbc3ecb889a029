import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const PROGRAM = resolve('dist/cli.js');

/** Runs the built command line. */
export function delvewright(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** A folder that holds these files, and is removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'delvewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The text of every plain file under a folder, hidden ones too. */
export function textsIn(folder, prefix = '') {
  const found = readdirSync(join(folder, prefix), { withFileTypes: true }).map((entry) => {
    const path = prefix + entry.name;
    if (entry.isDirectory()) return textsIn(folder, `${path}/`);
    return entry.isFile() ? { [path]: readFileSync(join(folder, path), 'utf8') } : {};
  });
  return Object.assign({}, ...found);
}
