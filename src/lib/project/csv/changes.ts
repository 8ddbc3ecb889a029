// The edits of an import in words, for a preview.
import { isMap } from '../../model/data';
import type { Column } from '../table/columns';
import type { CellEdit } from '../table/read-cell';
import { cellText, isInherited, type Sheet } from '../table/sheet';

export interface Change {
  id: string;
  field: string;
  from: string;
  /** Empty if it goes back to what it inherits. */
  to: string;
  /** How many heirs take the value from it, or build on it. */
  heirs: number;
}

export function changesOf(sheet: Sheet, edits: readonly CellEdit[]): Change[] {
  const children = new Map<string | undefined, string[]>();
  for (const id of sheet.definitions.keys())
    if (!children.get(sheet.parentOf(id))?.push(id)) children.set(sheet.parentOf(id), [id]);
  const edited = new Set(edits.map(({ id, column }) => `${id}.${column.key}`));
  function heirsOf(id: string, column: Column): number {
    const reached = new Set([id]);
    for (const parent of isInherited(column) ? reached : []) {
      for (const child of children.get(parent) ?? []) {
        const own = sheet.own(child, column);
        if ((own === undefined || isMap(own)) && !edited.has(`${child}.${column.key}`))
          reached.add(child);
      }
    }
    return reached.size - 1;
  }
  return [...new Set(edits)].map(({ id, column, value }) => ({
    id,
    field: column.key,
    from: sheet.ownText(id, column) || sheet.text(id, column),
    to: cellText(column.field, value),
    heirs: heirsOf(id, column),
  }));
}
