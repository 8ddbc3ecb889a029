// Which of a folder's files git is told to ignore.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ignore from 'ignore';

/** What one list of rules says of a path from the project's root, if it says anything. */
export type Rules = (path: string) => boolean | undefined;

/** `within` turns a path from the project's root into one from the list's own folder. */
export function rulesFrom(file: string, within: (path: string) => string): Rules[] {
  try {
    const rules = ignore().add(readFileSync(file, 'utf8'));
    return [
      (path) => {
        const { ignored, unignored } = rules.test(within(path));
        return ignored || unignored ? ignored : undefined;
      },
    ];
  } catch {
    // Git also passes over a list that it cannot read.
    return [];
  }
}

/** As in git, the nearest list that has a rule for a path decides. */
export const isIgnoredBy = (all: readonly Rules[], path: string): boolean =>
  all.map((rules) => rules(path)).findLast((verdict) => verdict !== undefined) ?? false;

/** The rules that a repository has for `root`, beside those of the `.gitignore` files within it. */
export function repositoryRules(root: string): Rules[] {
  const all: Rules[] = [];
  for (let folder = root, prefix = ''; ; folder = dirname(folder)) {
    const way = prefix;
    const within = (path: string): string => way + path;
    if (folder !== root) all.unshift(...rulesFrom(join(folder, '.gitignore'), within));
    if (existsSync(join(folder, '.git'))) {
      all.unshift(...rulesFrom(join(folder, '.git/info/exclude'), within));
      // A project that is ignored as a whole is no part of that repository.
      return folder !== root && isIgnoredBy(all, '') ? [] : all;
    }
    if (dirname(folder) === folder) return [];
    prefix = `${basename(folder).normalize('NFC')}/${prefix}`;
  }
}
