// What belongs to a project's folder. Every `root` here is a real path, with no link in it.
import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { isOfKnownType, isStray } from '../../lib/content/files';
import { Admission } from '../../lib/content/sizes';
import { LIMITS } from '../../lib/model/limits';
import { ProblemsError } from '../failure';

export interface Entry {
  real: string;
  stats: Stats;
}

export const pathWithin = (root: string, real: string): string =>
  relative(root, real).replaceAll(sep, '/');

/** Another program may remove a file at any moment, and a link may lead nowhere. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (/^(ENOENT|ENOTDIR|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? '')) return;
    throw error;
  }
}

export const entryAt = (path: string): Stats | undefined => unlessGone(() => lstatSync(path));

/** Where a path really leads, unless that is out of the project or into what it hides, as .git. */
function realInside(root: string, path: string): string | undefined {
  const real = unlessGone(() => realpathSync(path));
  const within = real && pathWithin(root, real);
  return within && !isAbsolute(within) && !isStray(within) ? real : undefined;
}

/**
 * The project's files, by path. A link is followed only while it stays inside.
 * @throws SizeError
 */
export function listFiles(root: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const admission = new Admission();

  function add(path: string, entry: Entry): void {
    // A trailer that is kept beside a game is no reason to refuse the game.
    if (entry.stats.size > LIMITS.fileBytes && !isOfKnownType(path)) return;
    admission.add(path, entry.stats.size);
    entries.set(path, entry);
  }

  function visit(prefix: string, folder: string, ancestors: string[]): void {
    for (const found of unlessGone(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const [path, place] = [prefix + found.name, join(folder, found.name)];
      const real = !isStray(path) && (found.isSymbolicLink() ? realInside(root, place) : place);
      const stats = real && !ancestors.includes(real) && unlessGone(() => statSync(real));
      if (!stats) continue;
      if (stats.isDirectory()) visit(`${path}/`, real, [...ancestors, real]);
      else if (stats.isFile()) add(path.normalize('NFC'), { real, stats });
    }
  }

  visit('', root, []);
  return entries;
}

/** A project's names are composed, but a folder that came from a Mac may hold them decomposed. */
function spelledIn(folder: string, name: string): string {
  const decomposed = join(folder, name.normalize('NFD'));
  return !entryAt(join(folder, name)) && entryAt(decomposed) ? decomposed : join(folder, name);
}

const ILLEGAL = process.platform === 'win32' ? /[\\:\0]/ : /[\\\0]/;

/**
 * Where on disk the project's `path` is, or would be.
 * @throws ProblemsError if that, or a link on the way, is not inside the project.
 */
export function locate(root: string, path: string, { isLinkFollowed = true } = {}): string {
  const names = path.split('/');
  if (isStray(path) || names.includes('') || ILLEGAL.test(path)) {
    throw ProblemsError.about(path, 'A file of a project cannot have this name.');
  }
  return names.reduce((folder, name, index) => {
    const place = spelledIn(folder, name);
    const isEnd = index === names.length - 1 && !isLinkFollowed;
    if (isEnd || !entryAt(place)?.isSymbolicLink()) return place;
    const real = realInside(root, place);
    if (!real) throw ProblemsError.about(path, 'A link on this path leads out of the project.');
    return real;
  }, root);
}
