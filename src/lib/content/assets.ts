import type { Art } from '../model/bundle';
import { isAsset } from '../model/fields';
import { memoize } from '../model/memoize';
import { PictureError } from '../pictures';
import type { Catalog } from './catalog';
import type { Files, ProjectFile } from './files';
import { pictureUrl } from './maps/tile-art';
import { readingOfAtlas } from './sheet-files';
import type { Reference } from './validate';

const pagesIn = memoize((file: ProjectFile) => {
  const pages = readingOfAtlas(file);
  return pages instanceof PictureError
    ? undefined
    : pages.map(({ image, cuts }) => ({ image, cuts }));
});

/** The pictures, atlases and music in use, for a bundle. `others` are the references of difficulties. */
export function assetsOf(files: Files, { uses }: Catalog, others: readonly Reference[]): Art {
  function table<T>(
    isWanted: (to: string) => boolean,
    read: (path: string, file: ProjectFile) => T | undefined,
  ): Record<string, T> | undefined {
    const paths = [
      ...uses.targets.flatMap((to) => (isWanted(to) ? [...uses.of(to).keys()] : [])),
      ...others.flatMap(({ to, id }) => (isWanted(to) ? id : [])),
    ];
    const entries = paths.sort().flatMap((path) => {
      const value = files.has(path) && read(path, files.get(path)!);
      return value ? [[path, value] as const] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  const assets = table(
    (to) => isAsset(to) && to !== 'atlases',
    (path, file) => pictureUrl(path, () => file),
  );
  const atlases = table(
    (to) => to === 'atlases',
    (_, file) => pagesIn(file),
  );
  return { ...(assets && { assets }), ...(atlases && { atlases }) };
}
