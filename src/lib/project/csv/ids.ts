// Ids for the rows of a table that has only names.
import { isKindOf } from '../../model/format';
import { idFromName } from '../../model/ids';
import { getOrInsert } from '../../model/memoize';
import type { Target } from '../../model/names';
import type { Renamer } from '../../model/renames';
import type { Sheet } from '../table/sheet';

/** "Werewolf (Hybrid)" gives `werewolf-hybrid`. */
export const idOfName = (name: string): string =>
  idFromName(name.replace(/['’]/g, '').replace(/[()[\]{};!\p{Cc}]/gu, ' ')).replace(/-{2,}/g, '-');

/** The id that a cell such as `Giant Rat` names, if there is such a one. */
export type IdFinder = (to: Target, cell: string) => string | undefined;

/** It also finds what has been renamed, and the ids that are `coming` with the sheet's own rows. */
export const idFinderOf =
  ({ catalog, kind }: Sheet, coming: ReadonlySet<string>, renamer: Renamer): IdFinder =>
  (to, cell) => {
    if (!isKindOf(catalog.format, to)) return undefined;
    const written = [cell, idOfName(cell)];
    return (
      [...written, ...written.map((id) => renamer(to, id))].find((id) =>
        catalog.ofKind(to).has(id),
      ) ?? written.find((id) => to === kind && coming.has(id))
    );
  };

/** By the id that a definition now has, the one of `ids` that it was renamed from. */
export function formerIds(
  { definitions, kind }: Sheet,
  ids: Iterable<string>,
  renamer: Renamer,
): Map<string, string> {
  const all = new Set(ids);
  return new Map(
    [...all]
      .map((id) => [renamer(kind, id), id] as const)
      .filter(([now, id]) => definitions.has(now) && !definitions.has(id) && !all.has(now)),
  );
}

/** Past this many rows with one name, they go by their order alone. */
const MOST_COMPARED = 50;

/**
 * A row keeps the id of the definition that has its name, so that a renamed one is found again.
 * Rows that share a name are numbered, and then told apart by their `likeness` to a definition.
 */
export function idsFor(
  sheet: Sheet,
  names: readonly string[],
  likeness: (row: number, id: string) => number,
  former: ReadonlyMap<string, string>,
): string[] {
  const { definitions } = sheet;
  const rowsOf = new Map<string, number[]>();
  names.forEach((name, row) => getOrInsert(rowsOf, idOfName(name), () => []).push(row));
  const knownAs = new Map<string, string[]>();
  for (const [id, { value }] of definitions) {
    const named = typeof value.name === 'string' ? idOfName(value.name) : '';
    getOrInsert(
      knownAs,
      named && rowsOf.has(named) ? named : (former.get(id) ?? idOfName(id)),
      () => [],
    ).push(id);
  }
  const ids = names.map(() => '');
  const taken = new Set(definitions.keys());
  for (const [stem, rows] of rowsOf) {
    if (stem === '') continue;
    const known = knownAs.get(stem) ?? [];
    const isPlain = rows.length === 1 && known.length === 1;
    const pairs =
      isPlain || rows.length > MOST_COMPARED
        ? rows.flatMap((row, at) => (known[at] ? { row, id: known[at], score: 0 } : []))
        : rows.flatMap((row) =>
            known.map((id) => ({ row, id, score: likeness(row, id) + (id === stem ? 0.5 : 0) })),
          );
    const used = new Set<string>();
    for (const { row, id } of pairs.sort((a, b) => b.score - a.score))
      if (!ids[row] && !used.has(id)) used.add((ids[row] = id));
    let number = 1;
    for (const row of rows.filter((one) => !ids[one])) {
      let id = stem;
      while (taken.has(id) || (id !== stem && rowsOf.has(id))) id = `${stem}-${++number}`;
      taken.add((ids[row] = id));
    }
  }
  return ids;
}
