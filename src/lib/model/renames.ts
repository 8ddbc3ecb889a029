// The renames that a project has recorded, and how a name from another version of it follows them.
import { floorKeyOnLevel } from './floor-keys';
import { ownPart, type Name, type Target } from './names';

export interface Renaming {
  kind: Target;
  from: string;
  to: string;
  /** For an entry, the paths of its list: where it is written, and through each heir. */
  in?: string[];
}

/** Gives a name as it is now written, which for an entry is without its list. */
export type Renamer = (to: Target, id: string) => string;

/** Whatever holds names: a bundle, a save, a replay. It is past these renames, oldest first. */
export interface Versioned {
  renames?: Renaming[];
}

const inverseOf = (renaming: Renaming): Renaming => ({
  ...renaming,
  from: renaming.to,
  to: renaming.from,
});

const keyOf = ({ kind, from, to, in: lists }: Renaming): string =>
  JSON.stringify([kind, from, to, lists?.[0]]);

const isSame = (a: Renaming | undefined, b: Renaming): boolean => !!a && keyOf(a) === keyOf(b);

/** To rename something straight back leaves no record. */
export const withRenaming = (renames: readonly Renaming[], renaming: Renaming): Renaming[] =>
  isSame(renames.at(-1), inverseOf(renaming)) ? renames.slice(0, -1) : [...renames, renaming];

/** `change` gives the id that takes the place of one of the renaming's kind. */
function follow(name: Name, { kind, in: lists }: Renaming, change: (id: string) => string): string {
  const { to, id } = name;
  if (to === 'items' && kind === 'levels') return floorKeyOnLevel(id, change);
  if (to !== 'entries') return to === kind ? change(id) : id;
  const steps = id.split('.');
  const isInList = lists?.includes(steps.slice(0, -1).join('.'));
  const at = isInList ? steps.length - 1 : steps[0] === kind ? 1 : -1;
  return steps.map((step, index) => (index === at ? change(step) : step)).join('.');
}

const renamerOf =
  (renames: readonly Renaming[], isSwap: boolean): Renamer =>
  (target, written) => {
    let id = written;
    for (const renaming of renames) {
      const { from, to } = renaming;
      const change = (one: string): string =>
        one === from ? to : isSwap && one === to ? from : one;
      id = follow({ to: target, id }, renaming, change);
    }
    return ownPart({ to: target, id });
  };

/** The renames that lead from one version to another: those that were taken back, then the new. */
export function renamesBetween(
  { renames: before = [] }: Versioned,
  { renames: after = [] }: Versioned,
): { undone: Renaming[]; done: Renaming[] } {
  const parting = before.findIndex((renaming, index) => !isSame(after[index], renaming));
  const shared = parting < 0 ? before.length : parting;
  return { undone: before.slice(shared).reverse().map(inverseOf), done: after.slice(shared) };
}

export const renamerFor = (renames: readonly Renaming[]): Renamer => renamerOf(renames, false);

/**
 * Gives each name as it was before any rename. What luck is drawn by and what is filed under such
 * a name stays the same. No two things get one, even where an old name has been used again.
 */
export const firstNamesIn = ({ renames = [] }: Versioned): Renamer =>
  renamerOf(renames.toReversed(), true);

/** What to spread into a record to note its version. */
export const versionOf = ({ renames }: Versioned): Versioned => ({
  renames: renames?.length ? renames : undefined,
});
