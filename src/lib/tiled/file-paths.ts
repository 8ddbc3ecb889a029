// Paths with forward slashes, as Tiled writes them. Each is relative to the file it is written in.

/** A path that means the same from every folder: from a root or a drive, or a URL. */
export const isAbsolute = (path: string): boolean => /^([/\\]|[a-z][a-z\d+.-]*:|:\/)/i.test(path);

export function normalizePath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (path.startsWith('/') ? '/' : '') + parts.join('/');
}

/** The file that `reference`, written in the file `owner`, names. */
export const resolvePath = (owner: string, reference: string): string =>
  isAbsolute(reference) ? reference : normalizePath(`${owner}/../${reference}`);

/** What to write in the file `owner` to name `target`. */
export function relativePath(owner: string, target: string): string {
  const from = normalizePath(owner).split('/').slice(0, -1);
  const to = target.split('/');
  if (isAbsolute(target) && from[0] !== to[0]) return target;
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/') || '.';
}

/** Whether a resolved path lies outside the folder that paths count from. */
export const leavesRoot = (path: string): boolean => isAbsolute(path) || /^\.\.(\/|$)/.test(path);
