import type { Bundle } from '../model/bundle';
import { isAsset } from '../model/fields';
import type { Files } from './files';
import { pictureUrl } from './maps/tile-art';
import type { Reference } from './validate';

/** The pictures and music that `references` name, for a bundle. */
export function assetsOf(files: Files, references: readonly Reference[]): Pick<Bundle, 'assets'> {
  const urls = references.flatMap(({ to, id }) => {
    const url = isAsset(to) && files.has(id) && pictureUrl(id, (path) => files.get(path));
    return url ? [[id, url] as const] : [];
  });
  return urls.length > 0 ? { assets: Object.fromEntries(urls) } : {};
}
