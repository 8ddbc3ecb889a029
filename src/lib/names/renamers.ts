// Telling what the names of earlier content have become.
import type { Bundle, Override } from '../model/bundle';
import { own, type Data, type DataMap } from '../model/data';
import { floorKeyOnLevel } from '../model/floor-keys';
import type { Format } from '../model/format';
import { ownPart, type Target } from '../model/names';
import { renamerFor, renamesBetween, type Renamer, type Versioned } from '../model/renames';
import { followPath } from './spans';
import { renamedPath, renamedValue } from './values';

/** By id, all of a kind; nothing, for names that a bundle does not list. */
function tableOf({ game, definitions }: Bundle, kind: Target): Record<string, Data> {
  const table = own(definitions, kind);
  if (table) return table;
  if (['difficulties', 'stats', 'disguises'].includes(kind)) return (game[kind] ?? {}) as DataMap;
  const levels = (kind === 'levels' ? (game.levels ?? []) : []) as DataMap[];
  return Object.fromEntries(levels.map(({ id, ...rest }) => [id, rest]));
}

/** Gives the names of an `earlier` save, replay or bundle as `bundle` has them, by the record. */
export function renamerSince(earlier: Versioned, bundle: Bundle): Renamer {
  const { undone, done } = renamesBetween(earlier, bundle);
  const rename = renamerFor([...undone, ...done]);
  if (undone.length === 0) return rename;
  // Lines may have been deleted from the record, and the names left as they are.
  const onward = renamerFor(done);
  return (to, id) => {
    const table = tableOf(bundle, to);
    const isStillSo = !Object.hasOwn(table, rename(to, id)) && Object.hasOwn(table, onward(to, id));
    return (isStillSo ? onward : rename)(to, id);
  };
}

/**
 * For an edit during play, which may be an id that was typed over. One that is gone was renamed if
 * a new one is written alike, or if it alone made way for one.
 */
export function renamerOfEdit(before: Bundle, after: Bundle): Renamer {
  const recorded = renamerSince(before, after);
  const guessed = (kind: Target, id: string): string => {
    const old = tableOf(before, kind);
    const now = tableOf(after, kind);
    if (Object.hasOwn(now, id) || !Object.hasOwn(old, id)) return id;
    const added = Object.keys(now).filter((other) => !Object.hasOwn(old, other));
    const isSwap = added.length === 1 && Object.keys(old).length === Object.keys(now).length;
    const written = JSON.stringify(own(old, id));
    return added.find((other) => isSwap || JSON.stringify(now[other]) === written) ?? id;
  };
  return (to, id) => {
    const now = recorded(to, id);
    if (to === 'entries' || now !== ownPart({ to, id })) return now;
    const key = to === 'items' ? floorKeyOnLevel(id, (level) => guessed('levels', level)) : id;
    return key === id ? guessed(to, id) : key;
  };
}

export const renamedOverride = (
  format: Format,
  { path, value }: Override,
  rename: Renamer,
): Override => {
  const [field] = followPath(format, path).ends;
  return {
    path: renamedPath(format, path, rename),
    value: field ? renamedValue(format, field, value, rename) : value,
  };
};

export const renamedPick = (id: string, rename: Renamer): string =>
  rename('entries', `experience.choices.${id}`);

/** `hero` is the id of one of `heroes`, as it was, or else empty. */
export const renamedAbility = (hero: string | undefined, id: string, rename: Renamer): string =>
  rename('entries', `${hero ? `heroes.${hero}` : 'hero'}.abilities.${id}`);
