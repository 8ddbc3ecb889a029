// Following renames in the parts of a replay.
import { FORMAT, type Destination } from '../engine';
import { isMap, type DataMap } from '../model/data';
import type { Renamer } from '../model/renames';
import { renamedAbility, renamedOverride, renamedPick } from '../names/renamers';
import { withRenamedKeys } from '../names/values';
import { NAMED_BY } from './commands';
import type { Opening } from './replay';
import type { Entry } from './tape';

/** `hero` is the id that the one who plays had when the entry was made. */
export function renamedEntry(entry: Entry, hero: string | undefined, rename: Renamer): Entry {
  if (entry.type === 'ability')
    return { ...entry, ability: renamedAbility(hero, entry.ability, rename) };
  if (entry.type === 'level') return { ...entry, choice: renamedPick(entry.choice, rename) };
  if (entry.type === 'trade' && entry.ware) return { ...entry, ware: rename('items', entry.ware) };
  if ('item' in entry) return { ...entry, item: rename('items', entry.item) };
  if (entry.type === 'move' && entry.move) return { ...entry, move: rename('moves', entry.move) };
  const to = entry.type === 'test' && NAMED_BY[entry.name];
  return to ? { ...entry, id: rename(to, entry.id) } : entry;
}

const renamedDestination = (to: Destination, rename: Renamer): Destination => ({
  ...to,
  level: rename('levels', to.level),
  ...(typeof to.at === 'string' && { at: rename('objects', to.at) }),
});

/** The same choices, under the names that they now have. */
export function renamedOpening<T extends Partial<Opening>>(opening: T, rename: Renamer): T {
  const { difficulty, hero, from, map, generator, overrides } = opening;
  return {
    ...opening,
    ...(difficulty && { difficulty: rename('difficulties', difficulty) }),
    ...(hero && { hero: rename('heroes', hero) }),
    ...(from && { from: renamedDestination(from, rename) }),
    ...(map && { map: rename('files', map) }),
    ...(generator && { generator: rename('generators', generator) }),
    ...(overrides && { overrides: overrides.map((one) => renamedOverride(FORMAT, one, rename)) }),
  };
}

export function renamedEnding({ ...ending }: DataMap, rename: Renamer): DataMap {
  const { level, items, flags } = ending;
  if (typeof level === 'string') ending.level = rename('levels', level);
  if (Array.isArray(items)) ending.items = items.map((id) => rename('items', String(id)));
  if (isMap(flags)) ending.flags = withRenamedKeys(flags, (flag) => rename('flags', flag));
  return ending;
}
