import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText, type TextFile } from '../lib/content/encoding';
import { bytesOf, changedPaths, fileFromBytes, isSameFile, type Files } from '../lib/content/files';
import { GAME_FILE, isGameFile } from '../lib/content/files';
import { newerFormatIn } from '../lib/content/project-format';
import { admitFile } from '../lib/content/sizes';
import { Project, type Edits } from '../lib/project/project';
import { listFiles, unlessGone } from './disk/inside';
import { recover, writeAll } from './disk/journal';
import { ProblemsError } from './failure';

/** A path within the installed package, whose code runs from dist/. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @throws ProblemsError unless the folder holds a game, however faulty. */
export function requireProject(folder: string): void {
  if ([...readFolder(folder).keys()].some(isGameFile)) return;
  const advice = 'Start a project with "delvewright new".';
  throw ProblemsError.about(folder, `There is no ${GAME_FILE} in this folder. ${advice}`);
}

/** Reads any one file. @throws SizeError */
export function readText(path: string): TextFile {
  admitFile(path, fs.statSync(path).size);
  return decodeText(fs.readFileSync(path));
}

/**
 * Reads a project, after rolling back any change to it that a crash cut short.
 * @throws ProblemsError if it is in a later release's format.
 */
export function readFolder(folder: string): Files {
  const root = fs.realpathSync(folder);
  recover(root);
  const files = new Map(
    [...listFiles(root)].map(([path, { real }]) => [
      path,
      fileFromBytes(path, fs.readFileSync(real)),
    ]),
  );
  const newer = newerFormatIn(files);
  if (newer) throw new ProblemsError([newer]);
  return files;
}

/**
 * Makes all of the edits or none, even through a crash, and returns the paths that changed.
 * `files` is what `readFolder` gave.
 * @throws ProblemsError if one of those paths has changed on disk since.
 */
export function editFolder(folder: string, files: Files, edits: Edits): string[] {
  const project = new Project(files);
  project.edit({ label: '' }, edits);
  const [edited, onDisk] = [project.files(), readFolder(folder)];
  const paths = changedPaths(files, edited, isSameFile);
  const stale = paths.find((path) => !isSameFile(onDisk.get(path), files.get(path)));
  if (stale !== undefined) {
    throw ProblemsError.about(stale, 'This file changed meanwhile, so nothing was written.');
  }
  writeAll(
    fs.realpathSync(folder),
    paths.map((path) => [path, edited.has(path) ? bytesOf(edited.get(path)!) : undefined]),
  );
  return paths;
}

/** Writes any one file by way of a second, so that a full disk cannot leave half of it. */
export function writeFile(path: string, content: string | Uint8Array): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const existing = unlessGone(() => fs.statSync(path));
  // A pipe or a device cannot be replaced, and a folder gives the right error this way.
  if (existing && !existing.isFile()) return fs.writeFileSync(path, content);
  const target = existing ? fs.realpathSync(path) : path;
  const draft = join(dirname(target), `.delvewright-${process.pid}~`);
  try {
    if (existing) fs.accessSync(target, fs.constants.W_OK);
    fs.writeFileSync(draft, content, { mode: existing?.mode });
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw Object.assign(error as Error, { path });
  }
}
