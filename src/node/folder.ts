import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { decodeText, type TextFile } from '../lib/content/encoding';
import { bytesOf, changedPaths, fileFromBytes, isSameFile, type Files } from '../lib/content/files';
import { GAME_FILE, isGameFile } from '../lib/content/files';
import { misreading } from '../lib/content/misreading';
import { newerFormatIn } from '../lib/content/project-format';
import { readProject } from '../lib/content/read-project';
import { admitFile } from '../lib/content/sizes';
import { mergeFiles } from '../lib/project/merge';
import { Project, type Edits } from '../lib/project/project';
import { entryAt, locate, unlessGone } from './disk/inside';
import type { DiskWrite } from './disk/journal';
import { listFiles } from './disk/listing';
import { locked, recover, writeAll } from './disk/lock';
import { about } from './disk/replace';
import { ProblemsError } from './errors';

/** A path within the installed package. */
export const packagePath = (path: string): string =>
  join(dirname(createRequire(import.meta.url).resolve('delvewright/package.json')), path);

/** @throws ProblemsError unless the folder holds a game, however faulty. */
export function requireProject(folder: string): void {
  if ([...readFolder(folder).keys()].some(isGameFile)) return;
  const advice = 'Start a project with "delvewright new".';
  throw ProblemsError.about(folder, `There is no ${GAME_FILE} in this folder. ${advice}`);
}

/** Reads any one file. @throws SizeError */
export function readBytes(path: string): Uint8Array {
  admitFile(path, fs.statSync(path).size);
  return fs.readFileSync(path);
}

export const readText = (path: string): TextFile => decodeText(readBytes(path));

/** As `readText`. @throws ProblemsError if the text comes out as garbage. */
export function readLegible(path: string): TextFile {
  const file = readText(path);
  const fault = misreading(file);
  if (!fault) return file;
  throw ProblemsError.at(path, file.text, fault);
}

/**
 * Reads a project, after rolling back any change to it that a crash cut short. `skippedLinks` are
 * the symbolic links that would have been read, had they not led out of it.
 * @throws ProblemsError if it is in a later release's format.
 */
export function openFolder(folder: string): { files: Files; skippedLinks: string[] } {
  const root = fs.realpathSync(folder);
  recover(root);
  const { listing, skippedLinks } = listFiles(root, (path, { real }) => {
    const bytes = about(path, () => unlessGone(() => fs.readFileSync(real)));
    return bytes && fileFromBytes(path, bytes);
  });
  const files = readProject(listing);
  const newer = newerFormatIn(files);
  if (newer) throw new ProblemsError([newer]);
  return { files, skippedLinks };
}

export const readFolder = (folder: string): Files => openFolder(folder).files;

/**
 * Makes all of the edits or none, even through a crash, and returns the paths that changed.
 * `files` is what `readFolder` gave. What others have changed since in other lines is kept.
 * @throws ProblemsError if they have changed the same lines.
 */
export function editFolder(folder: string, files: Files, edits: Edits): string[] {
  const project = new Project(files);
  project.edit({ label: '' }, edits);
  const edited = project.files();
  const paths = changedPaths(files, edited, isSameFile);
  const root = fs.realpathSync(folder);

  function writeOf(path: string): DiskWrite {
    const place = locate(root, path);
    const theirs = entryAt(place)?.isFile()
      ? fileFromBytes(path, fs.readFileSync(place))
      : undefined;
    const mine = edited.get(path);
    if (isSameFile(theirs, files.get(path))) return [path, mine && bytesOf(mine)];
    const merged = mergeFiles(files.get(path), mine, theirs);
    if (merged) return [path, bytesOf(merged)];
    const cause = files.has(path) ? 'This file changed meanwhile' : 'A file is in the way';
    throw ProblemsError.about(path, `${cause}, so nothing was written.`);
  }

  if (paths.length > 0) locked(root, () => writeAll(root, paths.map(writeOf)));
  return paths;
}
