// Gets bundles to a worker by sending only what it lacks. What an edit leaves alone stays the same
// object there too, so all that is `memoize` by identity is remembered in the worker.
import type { Bundle } from '../model/bundle';
import { isMap, mapValues, own, tableOf } from '../model/data';
import type { LevelMap } from '../model/level-map';
import { isSameList, memoize } from '../model/memoize';

/** How many bundles a worker keeps, so that work may go to and fro between an edit and its before. */
const MOST_KEPT = 4;

/** A whole value, or the entries of a map that differ, with its `keys` if those do. */
type Patch = { value: unknown } | { entries: Map<string, Patch>; keys?: string[] };

/** The place of a bundle among those kept, or how it differs from the one last used. */
export type Parcel = number | Patch;

function patchBetween(before: unknown, after: unknown): Patch {
  if (!isMap(before) || !isMap(after)) return { value: after };
  const keys = Object.keys(after);
  const entries = new Map<string, Patch>();
  const hasSameKeys = isSameList(Object.keys(before), keys);
  for (const key of keys) {
    const old = hasSameKeys ? before[key] : own(before, key);
    if (old !== after[key]) entries.set(key, patchBetween(old, after[key]));
  }
  return hasSameKeys ? { entries } : { entries, keys };
}

function patched(before: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value;
  const { entries, keys } = patch;
  if (entries.size === 0 && !keys) return before;
  const table = before as Record<string, unknown>;
  return tableOf(keys ?? Object.keys(table), (key) =>
    entries.has(key) ? patched(own(table, key), entries.get(key)!) : own(table, key),
  );
}

const bareMap = memoize((map: LevelMap): LevelMap => ({ ...map, scenery: undefined }));
const bareMaps = memoize((maps: Bundle['maps']) => mapValues(maps, bareMap));

/** A worker draws nothing. */
const withoutArt = memoize(
  ({ format, game, definitions, maps, renames, types }: Bundle): Bundle => ({
    format,
    game,
    definitions,
    maps: bareMaps(maps),
    ...(renames && { renames }),
    ...(types && { types }),
  }),
);

/** One end of the link to one worker. The two stay alike as long as parcels are opened in order. */
export class BundleLink {
  /** The one last used comes first. */
  #kept: Bundle[] = [];

  pack(whole: Bundle): Parcel {
    const bundle = withoutArt(whole);
    const place = this.#kept.indexOf(bundle);
    const parcel = place >= 0 ? place : patchBetween(this.#kept[0], bundle);
    this.#use(bundle, place);
    return parcel;
  }

  open(parcel: Parcel): Bundle {
    return typeof parcel === 'number'
      ? this.#use(this.#kept[parcel]!, parcel)
      : this.#use(patched(this.#kept[0], parcel) as Bundle, -1);
  }

  #use(bundle: Bundle, place: number): Bundle {
    this.#kept = [bundle, ...this.#kept.filter((_, at) => at !== place)].slice(0, MOST_KEPT);
    return bundle;
  }
}
