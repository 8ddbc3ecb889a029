// Telling whether a replay was made on this content. A rename changes no play, and so no hash.
import { formatOf } from '../engine';
import type { Bundle } from '../model/bundle';
import { mapValues, type DataMap } from '../model/data';
import type { LevelMap } from '../model/level-map';
import { memoize } from '../model/memoize';
import { firstNamesIn, type Renamer } from '../model/renames';
import { namedRoot } from '../names/spans';
import { renamedMap, renamedValue, withRenamedKeys } from '../names/values';
import { hashContent } from '../play/fingerprint';

/** A value does not say which list an entry's id is in, so such an id is taken back in every list. */
function firstNames(bundle: Bundle): Renamer {
  const first = firstNamesIn(bundle);
  const ofEntries = (bundle.renames ?? []).filter(({ kind }) => kind === 'entries');
  return (to, id) =>
    to === 'entries' && !id.includes('.')
      ? ofEntries.reduceRight((name, one) => (name === one.to ? one.from : name), id)
      : first(to, id);
}

function withRenamedPictures(map: LevelMap, rename: Renamer): LevelMap {
  if (!map.scenery) return map;
  const pictures = withRenamedKeys(map.scenery.pictures, (path) => rename('files', path));
  const text = JSON.stringify({ ...map.scenery, pictures }, (key, value: unknown) =>
    key === 'picture' && typeof value === 'string' ? rename('files', value) : value,
  );
  return { ...map, scenery: JSON.parse(text) };
}

/** The hash that the content would have if nothing in it had ever been renamed. */
export const hashForReplay = memoize((bundle: Bundle): string => {
  if (!bundle.renames?.length) return hashContent(bundle);
  const rename = firstNames(bundle);
  const format = formatOf(bundle);
  const renamed = <T>(part: T): T =>
    renamedValue(format, namedRoot(format), part as DataMap, rename) as T;
  const maps = mapValues(bundle.maps, (map) =>
    withRenamedPictures(renamedMap(format, map, rename), rename),
  );
  return hashContent({
    ...bundle,
    game: renamed(bundle.game),
    definitions: renamed(bundle.definitions),
    maps: withRenamedKeys(maps, (path) => rename('files', path)),
  });
});
