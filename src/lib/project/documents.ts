// What a file is, by Tiled's lights.
import { textOf, type ProjectFile } from '../content/files';
import { formatOf, readDocument, TiledError, type TiledDocument } from '../tiled';

type Reading = TiledDocument | TiledError | undefined;

/** A file is never changed in place, so each is parsed once. */
const readings = new WeakMap<ProjectFile, Reading>();

function read(text: string): Reading {
  try {
    return readDocument(text);
  } catch (error) {
    if (error instanceof TiledError) return error;
    throw error;
  }
}

/** The map, tileset or template in a file, why it cannot be read, or nothing if it is none. */
export function readingOf(path: string, file: ProjectFile | undefined): Reading {
  if (!file || !formatOf(path)) return undefined;
  if (!readings.has(file)) readings.set(file, read(textOf(file) ?? ''));
  return readings.get(file);
}

export function documentIn(path: string, file: ProjectFile | undefined): TiledDocument | undefined {
  const reading = readingOf(path, file);
  return reading instanceof TiledError ? undefined : reading;
}

/** Spares a large map from being read after each edit, only to learn that it is no tileset. */
const hasLayers = (file: ProjectFile | undefined): boolean =>
  /"layers"\s*:\s*\[/.test(textOf(file) ?? '');

/** Broken ones too, where the name tells. */
export const isTilesetFile = (path: string, file: ProjectFile | undefined): boolean =>
  /\.ts[xj]$/i.test(path) ||
  (/\.json$/i.test(path) && !hasLayers(file) && documentIn(path, file)?.kind === 'tileset');

export const baseName = (path: string): string => path.split(/[/\\]/).at(-1)!;
