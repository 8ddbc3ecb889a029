// Which errors stop something from being played.
import type { Catalog } from './catalog';
import { isError, sortProblems, type Problem } from './problem';
import type { Reference } from './validate';

/** The errors in the game's own file and in everything that `roots` lead to. */
export function errorsReachedFrom(
  catalog: Catalog,
  problems: readonly Problem[],
  roots: readonly Reference[],
): Problem[] {
  const used = catalog.ownersFrom(roots);
  // What is used but cannot be found or read may lie in any text that could not be parsed.
  const isLost = catalog.isAnyLost(used);
  const matters = ({ owner, file, path }: Problem): boolean =>
    used.has(owner ?? file) || (isLost && !path);
  return sortProblems(problems.filter((problem) => isError(problem) && matters(problem)));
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
