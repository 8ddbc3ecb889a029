// Objects of one map that have the same name.
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { effectiveObjects, type EffectiveObject } from '../../tiled';
import { namesOf } from './links';
import type { MapUnit } from './map-unit';

/** One lever opens all the doors of a name, so a second leaf of a gate keeps it. Areas work alike. */
export const SHARE_NAMES = ['door', 'area'];

export const mayShareName = (objects: readonly EffectiveObject[]): boolean =>
  SHARE_NAMES.some((name) => objects.every((one) => one.class === name));

const objectsByName = memoizeOne(({ resolved }: MapUnit) => {
  const all = effectiveObjects(resolved!);
  const names = namesOf(all);
  const groups = new Map<string | undefined, EffectiveObject[]>();
  for (const one of all) getOrInsert(groups, names.get(one.object.id), () => []).push(one);
  return groups;
});

/** Why an exit's `at` does not tell where on a map it arrives, if it does not. */
export function unclearArrival(target: MapUnit | undefined, at: string): string | undefined {
  const named = target?.play && objectsByName(target).get(at);
  if (!named || named.length < 2 || mayShareName(named)) return undefined;
  return `${named.length} objects in ${target.file} are named "${at}". Rename all but the one to arrive at.`;
}
