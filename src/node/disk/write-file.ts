// Writing one file that the user names, which may lie in a project or anywhere else.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { isGameFile } from '../../lib/content/files';
import { unlessGone } from './inside';
import { about, flushFolder, move, requireWritable, writeDraft } from './replace';

function holdsGame(folder: string): boolean {
  try {
    return fs.readdirSync(folder).some(isGameFile);
  } catch {
    return false;
  }
}

/** The project that a file lies in, if any, by the file's absolute path. */
export function projectAround(file: string): string | undefined {
  const folder = dirname(file);
  if (folder === file) return undefined;
  return holdsGame(folder) ? folder : projectAround(folder);
}

/** By way of a draft, so that a full disk cannot leave half of the file. */
export function writeFile(path: string, content: string | Uint8Array): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const existing = unlessGone(() => fs.statSync(path));
  // A pipe or a device cannot be replaced, and a folder gives the right error this way.
  if (existing && !existing.isFile()) return about(path, () => fs.writeFileSync(path, content));
  const target = existing ? fs.realpathSync(path) : path;
  const draft = join(dirname(target), `.delvewright-${process.pid}~`);
  try {
    about(path, () => {
      requireWritable(target);
      writeDraft(draft, target, content);
      move(draft, target);
    });
    flushFolder(dirname(target));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
