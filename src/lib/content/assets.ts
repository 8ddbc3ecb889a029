import type { Bundle } from '../model/bundle';
import { isAsset } from '../model/fields';
import type { Catalog } from './catalog';
import type { Files } from './files';
import { pictureUrl } from './maps/tile-art';
import type { Reference } from './validate';

/** The pictures and music in use, for a bundle. `others` are the references of difficulties. */
export function assetsOf(
  files: Files,
  { uses }: Catalog,
  others: readonly Reference[],
): Pick<Bundle, 'assets'> {
  const ids = [
    ...uses.targets.flatMap((to) => (isAsset(to) ? [...uses.of(to).keys()] : [])),
    ...others.flatMap(({ to, id }) => (isAsset(to) ? id : [])),
  ];
  const urls = ids.sort().flatMap((id) => {
    const url = files.has(id) && pictureUrl(id, (path) => files.get(path));
    return url ? [[id, url] as const] : [];
  });
  return urls.length > 0 ? { assets: Object.fromEntries(urls) } : {};
}
