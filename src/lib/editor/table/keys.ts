// The keys of the grid, which are a spreadsheet's.
import { characterOf } from '../../player/characters';
import { ID } from '../../project/table/columns';
import { clearSelected } from './actions';
import type { Table } from './table.svelte';

export const TABLE_KEYS: [keys: string, does: string][] = [
  ['Arrows, Page Up, Page Down', 'Move. Shift selects, and Ctrl goes to the edge'],
  ['Ctrl+click', 'Select one more row, or follow a reference'],
  ['Enter', 'Edit the selected cells'],
  ['Delete', 'Go back to the inherited value'],
  ['Ctrl+A, Ctrl+C, Ctrl+V', 'Select all, copy and paste, also with a spreadsheet'],
  ['Space', 'Under Inheritance, fold or unfold what extends a row'],
];

interface Grid {
  rowsInView: number;
  /** With `text`, that replaces what the cell holds. */
  edit(text?: string): void;
}

/** Returns whether the key meant something. */
export function handleGridKey(table: Table, grid: Grid, event: KeyboardEvent): boolean {
  const { key, shiftKey, altKey } = event;
  const { selection } = table;
  const isChord = (event.ctrlKey || event.metaKey) && !altKey;
  const step = isChord ? Infinity : 1;
  const moves: Record<string, [rows: number, columns: number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-grid.rowsInView, 0],
    PageDown: [grid.rowsInView, 0],
    Home: [isChord ? -Infinity : 0, -Infinity],
    End: [isChord ? Infinity : 0, Infinity],
  };
  const row = table.rows[selection.active.row];
  const isOnId = table.columns[selection.active.column] === ID;
  if (!row || (altKey && moves[key])) return false;
  if (moves[key]) selection.moveBy(...moves[key], shiftKey);
  else if (isChord && characterOf(event) === 'a') selection.selectAll();
  else if (key === 'Escape') selection.moveBy(0, 0);
  else if (key === 'Delete' || key === 'Backspace') clearSelected(table);
  else if (key === 'Enter' && isOnId) table.open(row.id);
  else if (key === ' ' && isOnId) table.toggleFold(row.id);
  else if (key === 'Enter' || key === ' ') grid.edit();
  else if ([...key].length === 1 && !isChord && !isOnId) grid.edit(key);
  else return false;
  return true;
}
