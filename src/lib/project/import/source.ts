// Someone's maps where they lie, on a disk or among dropped files. Nothing here can change them.
import { baseName } from '../documents';

/** Its message is for the user. */
export class ImportError extends Error {}

export interface Source {
  /** Of the folder, for when there is no `entry`. */
  name: string;
  /** The one map, world, Tiled project or LDtk project to import. Without it, all of Tiled's maps are. */
  entry?: string;
  /** The files that were chosen. Others are read only if one of these names them. */
  paths: readonly string[];
  /** Nothing if there is no such file. */
  sizeOf(path: string): number | undefined;
  read(path: string): Uint8Array;
}

export const isLdtk = (path: string): boolean => /\.ldtk$/i.test(path);

export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, '');

/**
 * What some files offer to import: each LDtk project but its backups, and then, as `undefined`,
 * Tiled's maps all together.
 */
export function entriesAmong(paths: readonly string[]): (string | undefined)[] {
  const projects = paths.filter((path) => isLdtk(path) && !/\/backups\/|\.backup\./i.test(path));
  const hasTiled = projects.length === 0 || paths.some((path) => /\.tm[xj]$/i.test(path));
  return [...projects.sort(), ...(hasTiled ? [undefined] : [])];
}
