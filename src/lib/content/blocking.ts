// Which errors stop something from being played.
import { isKindOf, kindsOf } from '../model/format';
import type { Catalog } from './catalog';
import { RENAMES_FILE, TYPES_FILE } from './files';
import { isError, sortProblems, type Problem } from './problem';
import { GAME_OWNER, isDefinition, ownerOf, type Unit } from './unit';
import type { Reference } from './validate';

const ownerNamedBy = (catalog: Catalog, { to, id }: Reference): string | [] =>
  isKindOf(catalog.format, to) ? ownerOf(to, id) : to === 'maps' || to === 'tilesets' ? id : [];

function usersOf(catalog: Catalog, owner: string): Unit[] {
  const byReference = (to: Reference['to'], id: string): Unit[] =>
    (catalog.uses.of(to).get(id) ?? []).map(({ by }) => by);
  const [kind = ''] = owner.split('.', 1);
  if (isKindOf(catalog.format, kind)) return byReference(kind, owner.slice(kind.length + 1));
  const needing = [...catalog.maps.values()].filter(({ needs }) => needs.includes(owner));
  return [...byReference('maps', owner), ...byReference('tilesets', owner), ...needing];
}

/**
 * Tells whether an owner is the game, a hero, or led to from `roots`. It searches backward, since
 * few things have errors and a game uses many.
 */
function reachOf(catalog: Catalog, roots: readonly Reference[]): (owner: string) => boolean {
  const heroes = catalog.idsOf('heroes').map((id) => ownerOf('heroes', id));
  const reached = new Set([
    GAME_OWNER,
    catalog.game.file,
    RENAMES_FILE,
    TYPES_FILE,
    ...heroes,
    ...roots.flatMap((root) => ownerNamedBy(catalog, root)),
  ]);
  const unreached = new Set<string>();
  const counts = (unit: Unit): boolean =>
    isDefinition(unit) ? catalog.ofKind(unit.kind).get(unit.id) === unit : unit !== catalog.game;
  return (start) => {
    const seen = new Set([start]);
    for (const owner of seen) {
      if (reached.has(owner)) return Boolean(reached.add(start));
      if (unreached.has(owner)) continue;
      for (const user of usersOf(catalog, owner)) if (counts(user)) seen.add(user.owner);
    }
    for (const owner of seen) unreached.add(owner);
    return false;
  };
}

/** The definitions that could not be read, or may lie in text that could not. */
function lostOwners(catalog: Catalog, roots: readonly Reference[]): string[] {
  if (!catalog.hasUnread) return [];
  const unreadable = catalog.faulty.filter(
    (one) => !one.written && !one.problems.length && catalog.ofKind(one.kind).get(one.id) === one,
  );
  const unfound = kindsOf(catalog.format).flatMap((kind) =>
    [...catalog.undefinedIds(kind), ...roots.flatMap(({ to, id }) => (to === kind ? id : []))]
      .filter((id) => !catalog.ofKind(kind).has(id) && catalog.mayBeUnread(id))
      .map((id) => ownerOf(kind, id)),
  );
  return [...unreadable.map(({ owner }) => owner), ...unfound];
}

/** The errors in the game's own file and in everything that `roots` lead to. */
export function errorsReachedFrom(
  catalog: Catalog,
  problems: readonly Problem[],
  roots: readonly Reference[],
): Problem[] {
  const errors = problems.filter(isError);
  if (errors.length === 0) return [];
  const isReached = reachOf(catalog, roots);
  // What is used but cannot be found or read may lie in any text that could not be parsed.
  const isLost = lostOwners(catalog, roots).some(isReached);
  return sortProblems(
    errors.filter(({ owner, file, path }) => (isLost && !path) || isReached(owner ?? file)),
  );
}

/** For trying `roots` by themselves: with the game's hero and rules, but none of its levels. */
export function errorsApartFromLevels(
  catalog: Catalog,
  problems: readonly Problem[],
  roots: readonly Reference[],
): Problem[] {
  const isApart = ({ path }: Pick<Problem, 'path'>): boolean => path?.[0] !== 'levels';
  return errorsReachedFrom(catalog, problems.filter(isApart), [
    ...roots,
    ...catalog.game.references.filter(isApart),
  ]);
}
