// Files that say more than a picture does: Aseprite's own, and atlases. Each is read once.
import { ASSETS } from '../model/fields';
import { memoize } from '../model/memoize';
import { pageFor } from '../model/sheet';
import { asepriteSheet, isAseprite, PictureError, readAtlas } from '../pictures';
import type { AsepriteSheet, AtlasPage } from '../pictures';
import { textOf, type ProjectFile } from './files';

function attempt<T>(read: () => T): T | PictureError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PictureError) return error;
    throw error;
  }
}

/** Nothing for any other kind of file. */
export const readingOfAseprite = memoize((file: ProjectFile) =>
  'bytes' in file && isAseprite(file.bytes) ? attempt(() => asepriteSheet(file.bytes)) : undefined,
);

export function asepriteIn(file: ProjectFile | undefined): AsepriteSheet | undefined {
  const reading = file && readingOfAseprite(file);
  return reading instanceof PictureError ? undefined : reading;
}

export const readingOfAtlas = memoize((file: ProjectFile) =>
  attempt(() => readAtlas(textOf(file) ?? '')),
);

export function atlasPage(file: ProjectFile | undefined, picture = ''): AtlasPage | undefined {
  const pages = file && readingOfAtlas(file);
  return Array.isArray(pages) ? pageFor(pages, picture) : undefined;
}

export const isAtlas = (path: string, file: ProjectFile): boolean =>
  ASSETS.atlases.test(path) && atlasPage(file) !== undefined;
