// What a project's folder holds, before any of it is read.
import { readdirSync, statSync, type Dirent, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isStray, type ProjectFile } from '../../lib/content/files';
import { isSourceFile, isSourceFolder } from '../../lib/content/game-files';
import type { Listed } from '../../lib/content/read-project';
import { isIgnoredBy, repositoryRules, rulesFrom, type Rules } from './git-ignore';
import { realInside, unlessGone } from './inside';

export interface Entry {
  real: string;
  stats: Stats;
}

export interface FolderListing {
  listing: Map<string, Listed>;
  /** Links that lead out of the project, or nowhere, from where the game's files are kept. */
  skippedLinks: string[];
}

/** What cannot be opened is passed over, unless the game needs it. */
function unlessForbidden<T>(isNeeded: boolean, read: () => T): T | undefined {
  try {
    return unlessGone(read);
  } catch (error) {
    if (isNeeded) throw error;
    return undefined;
  }
}

/** `root` is a real path. A link is followed only while it stays inside. */
export function listFiles(
  root: string,
  read: (path: string, entry: Entry) => ProjectFile | undefined,
): FolderListing {
  const listing = new Map<string, Listed>();
  const skippedLinks: string[] = [];

  function rulesIn(prefix: string, folder: string, children: Dirent[]): Rules[] {
    const isThere = children.some((child) => child.name === '.gitignore' && child.isFile());
    return isThere
      ? rulesFrom(join(folder, '.gitignore'), (path) => path.slice(prefix.length))
      : [];
  }

  function visit(prefix: string, folder: string, ancestors: string[], outer: Rules[]): void {
    const list = () => readdirSync(folder, { withFileTypes: true });
    const children = unlessForbidden(prefix === '' || isSourceFolder(prefix), list) ?? [];
    const rules = [...outer, ...rulesIn(prefix, folder, children)];
    for (const child of children) {
      const path = prefix + child.name.normalize('NFC');
      if (isStray(path)) continue;
      const place = join(folder, child.name);
      const real = child.isSymbolicLink() ? realInside(root, place) : place;
      if (!real && (isSourceFile(path) || isSourceFolder(path))) skippedLinks.push(path);
      if (!real || ancestors.includes(real)) continue;
      const stats = unlessForbidden(isSourceFile(path), () => statSync(real));
      if (stats?.isDirectory()) visit(`${path}/`, real, [...ancestors, real], rules);
      if (!stats?.isFile()) continue;
      listing.set(path, {
        size: stats.size,
        isIgnored: isIgnoredBy(rules, path),
        read: () => read(path, { real, stats }),
      });
    }
  }

  visit('', root, [], repositoryRules(root));
  return { listing, skippedLinks };
}
