// What belongs to a project's folder. Every `root` here is a real path, with no link in it.
import { lstatSync, realpathSync, type Stats } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { isStray } from '../../lib/content/files';
import { ProblemsError } from '../errors';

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
export function realInside(root: string, path: string): string | undefined {
  const real = unlessGone(() => realpathSync(path));
  const within = real && pathWithin(root, real);
  return within && !isAbsolute(within) && !isStray(within) ? real : undefined;
}

/** A project's names are composed, but a folder that came from a Mac may hold them decomposed. */
function spelledIn(folder: string, name: string): string {
  const decomposed = join(folder, name.normalize('NFD'));
  return !entryAt(join(folder, name)) && entryAt(decomposed) ? decomposed : join(folder, name);
}

const ILLEGAL = process.platform === 'win32' ? /[\\:\0]/ : /[\\\0]/;

interface LocateOptions {
  /** Whether a link at the end of the path is. Those on the way always are. */
  isLinkFollowed?: boolean;
  /** For the tool's own paths, such as those in `.vscode`, and never for one that was sent in. */
  mayBeHidden?: boolean;
}

/**
 * Where on disk the project's `path` is, or would be.
 * @throws ProblemsError if that, or a link on the way, is not inside the project.
 */
export function locate(root: string, path: string, options: LocateOptions = {}): string {
  const { isLinkFollowed = true, mayBeHidden = false } = options;
  const names = path.split('/');
  if ((!mayBeHidden && isStray(path)) || names.includes('') || ILLEGAL.test(path)) {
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
