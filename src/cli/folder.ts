import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileFromBytes, isStray, type Files, type ProjectFile } from '../lib/content/files';

/** A path within the installed package, whose code runs from dist/. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Reads a project. A link is followed only while it stays inside the folder. */
export function readFolder(folder: string): Files {
  const files = new Map<string, ProjectFile>();
  const root = realpathSync(folder);

  function visit(prefix: string, ancestors: string[]): void {
    for (const name of readdirSync(join(folder, prefix))) {
      const path = prefix + name;
      const stats = isStray(path)
        ? undefined
        : statSync(join(folder, path), { throwIfNoEntry: false });
      const real = stats && realpathSync(join(folder, path));
      if (!real?.startsWith(root + sep) || ancestors.includes(real)) continue;
      if (stats!.isDirectory()) visit(`${path}/`, [...ancestors, real]);
      else if (stats!.isFile())
        files.set(path.normalize('NFC'), fileFromBytes(path, readFileSync(real)));
    }
  }

  visit('', []);
  return files;
}

export function writeFile(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
