/** `wanted` if it is free, or else the first of `wanted-2`, `wanted-3`… that is. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/-\d+$/, '');
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

/** `maps/cave.tmx` if it is free, or else `maps/cave-2.tmx` and so on. */
export function unusedPath(wanted: string, taken: readonly string[]): string {
  const extension = /\.[^./]*$/.exec(wanted)?.[0] ?? '';
  const stemOf = (path: string): string => path.slice(0, path.length - extension.length);
  const rivals = taken.filter((path) => path.endsWith(extension)).map(stemOf);
  return unusedName(stemOf(wanted), rivals) + extension;
}
