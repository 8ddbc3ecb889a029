// Following renames in the parts of a replay.
import { isMap, type DataMap } from '../../model/data';
import type { Target } from '../../model/names';
import type { Renamer } from '../../model/renames';
import { decodeState, encodeState } from '../state/encoding';
import type { Destination } from '../systems/travel';
import { followRenames, renamedAbility, renamedOverride, renamedPick } from '../state/fit/renames';
import { withRenamedKeys } from '../state/fit/values';
import type { TestCommand } from './commands';
import type { Opening } from './replay';
import type { Entry } from './tape';

const NAMED_BY: Partial<Record<TestCommand['name'], Target>> = {
  spawn: 'monsters',
  give: 'items',
  wear: 'items',
  flag: 'flags',
  go: 'levels',
};

/** `hero` is the id that the one who plays had when the entry was made. */
export function renamedEntry(entry: Entry, hero: string | undefined, rename: Renamer): Entry {
  if (entry.type === 'ability')
    return { ...entry, ability: renamedAbility(hero, entry.ability, rename) };
  if (entry.type === 'level') return { ...entry, choice: renamedPick(entry.choice, rename) };
  if ('item' in entry) return { ...entry, item: rename('items', entry.item) };
  if (entry.type === 'move' && entry.move) return { ...entry, move: rename('moves', entry.move) };
  const to = entry.type === 'test' && NAMED_BY[entry.name];
  return to ? { ...entry, id: rename(to, entry.id) } : entry;
}

export function renamedState(saved: string, rename: Renamer): string {
  const state = decodeState(saved);
  followRenames(state, rename);
  return encodeState(state);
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
    ...(overrides && { overrides: overrides.map((one) => renamedOverride(one, rename)) }),
  };
}

export function renamedEnding({ ...ending }: DataMap, rename: Renamer): DataMap {
  const { level, items, flags } = ending;
  if (typeof level === 'string') ending.level = rename('levels', level);
  if (Array.isArray(items)) ending.items = items.map((id) => rename('items', String(id)));
  if (isMap(flags)) ending.flags = withRenamedKeys(flags, (flag) => rename('flags', flag));
  return ending;
}
