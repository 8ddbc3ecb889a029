// Paths that are written in one of Tiled's files, each relative to that file.
import { nameOf } from '../../names/spans';
import { relativePath, resolvePath } from '../../tiled';
import type { Search } from './mention';

/** A file that is being searched. */
export interface Source {
  file: string;
  /** Where the file is going, since the paths in it are relative. */
  destination: string;
  search: Search;
}

/** What a path that is written at `start` must become, for it and for its target to move. */
export function visitPath(
  { file, destination, search }: Source,
  written: string,
  start: number,
): string {
  const name = nameOf('files', resolvePath(file, written));
  const place = { start, end: start + written.length, file, owner: file, path: [] };
  const target = search.visit({ ...name, ...place, isDeclaration: false }) ?? name.id;
  const isRight = nameOf('files', resolvePath(destination, written)).id === target;
  return isRight ? written : relativePath(destination, target);
}
