// What can be done to a table's cells. Each is one step of the history.
import type { Kind } from '../../model/fields';
import { toCsv, type CsvOptions } from '../../project/csv/export';
import { findHeader } from '../../project/csv/header';
import { planRows, type RowsPlan } from '../../project/csv/rows';
import { readRows, writeRows } from '../../project/csv/text';
import { findColumn, ID } from '../../project/table/columns';
import { CellError, type CellEdit } from '../../project/table/read-cell';
import type { Sheet } from '../../project/table/sheet';
import { writeCells } from '../../project/table/write-cells';
import { counted } from '../../text/grammar';
import { readBytes } from '../import/read-files';
import { popups } from '../palette/popups.svelte';
import { download, fileStem } from '../ui/download';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import type { Table } from './table.svelte';

export const CSV_ENDINGS = '.csv,.tsv,.txt';

/** Why `work` could not be done, if it could not. */
export function attempt(work: () => void): string | undefined {
  try {
    return void work();
  } catch (error) {
    if (error instanceof CellError) return error.message;
    throw error;
  }
}

function labelOf(edits: readonly CellEdit[]): string {
  const keys = new Set(edits.map(({ column }) => column.key));
  const ids = new Set(edits.map(({ id }) => id));
  const what = keys.size === 1 ? [...keys][0] : counted(keys.size, 'field');
  return `Set ${what} of ${ids.size === 1 ? [...ids][0] : counted(ids.size, 'row')}`;
}

/** @throws CellError */
export function applyCells(
  { project, sheet }: { project: ProjectState; sheet: Sheet },
  edits: readonly CellEdit[],
  label = labelOf(edits),
  added: readonly string[] = [],
): void {
  project.edit(label, writeCells(project.files, sheet, edits, added));
}

export function clearSelected(table: Table): void {
  const edits = table.selectedIds.flatMap((id) =>
    table.selectedColumns
      .filter((column) => column !== ID && table.sheet.own(id, column) !== undefined)
      .map((column) => ({ id, column })),
  );
  const fault = attempt(() => applyCells(table, edits, labelOf(edits).replace('Set', 'Reset')));
  if (fault) notify(fault, 'error');
}

/** The whole table comes with its header. */
export function selectedText({
  sheet,
  selectedIds,
  selectedColumns,
  rows,
  columns,
}: Table): string {
  const cells = selectedIds.map((id) => selectedColumns.map((column) => sheet.text(id, column)));
  const isWhole = selectedIds.length === rows.length && selectedColumns.length === columns.length;
  return writeRows(isWhole ? [columns.map(({ key }) => key), ...cells] : cells, '\t');
}

/** Cells land from the top left of the selection, and fill it if they are fewer. */
function planPaste(table: Table, text: string): RowsPlan {
  const { left, right } = table.selection.area;
  const block = readRows(text.replace(/\r?\n$/, ''), '\t');
  const width = Math.max(right - left + 1, ...block.map(({ cells }) => cells.length));
  const columns = table.columns.slice(left, left + width);
  // Rows that bring their ids go by those, however the spreadsheet has sorted them.
  if (left === 0)
    return planRows(table.project.files, table.sheet, {
      delimiter: '\t',
      columns,
      rows: block,
      remarks: [],
    });
  const selected = table.selection.rows;
  const rowAt = (index: number): number =>
    selected[index] ?? (selected.at(-1) ?? 0) + index - selected.length + 1;
  const height = Math.max(selected.length, block.length);
  const rows = Array.from({ length: height }, (_, index) => {
    const row = block[index % block.length]!;
    const length = Math.max(right - left + 1, row.cells.length);
    const cells = Array.from({ length }, (_, at) => row.cells[at % row.cells.length]!);
    return { ...row, cells: [table.rows[rowAt(index)]?.id ?? '', ...cells] };
  });
  return planRows(table.project.files, table.sheet, {
    delimiter: '\t',
    columns: [ID, ...columns],
    rows,
    remarks: [],
  });
}

/** Anything but plain changes to the cells under it is shown first. */
export function paste(table: Table, text: string): void {
  const { kind, allColumns } = table;
  if (text === '') return;
  const { names = [] } = findHeader(text, [ID.key, 'name'], []) ?? {};
  const hasHeader =
    names.filter((name) => findColumn([ID, ...allColumns], name)).length > 1 &&
    names.some((name) => /^(id|name)$/i.test(name));
  const plan = hasHeader ? undefined : planPaste(table, text);
  if (!plan || plan.added.length + plan.remarks.length > 0) {
    popups.current = {
      type: 'csv',
      kind,
      name: 'the pasted cells',
      source: plan ?? new TextEncoder().encode(text),
    };
    return;
  }
  const fault = attempt(() => applyCells(table, plan.edits));
  if (fault) notify(fault, 'error');
  else notify(`Pasting changed ${counted(plan.edits.length, 'cell')}.`);
}

export function downloadCsv(table: Table, isShownOnly: boolean, options: CsvOptions): void {
  const { sheet, project, kind } = table;
  const [ids, columns] = isShownOnly
    ? [table.ids, table.columns.slice(1).filter(({ computed }) => !computed || options.isResolved)]
    : [[...sheet.definitions.keys()], table.allColumns.filter(({ computed }) => !computed)];
  download(`${fileStem(project.title)}-${kind}.csv`, toCsv(sheet, ids, columns, options));
}

/** With no `kind`, the dialog asks for one, which may be new. */
export async function importCsv(kind: Kind | undefined, file: File): Promise<void> {
  const bytes = await readBytes(file);
  if (bytes) popups.current = { type: 'csv', kind, name: file.name, source: bytes };
}

/** Asks for the file first. */
export function chooseCsv(kind?: Kind): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: CSV_ENDINGS,
  });
  input.onchange = () => input.files?.[0] && importCsv(kind, input.files[0]);
  input.click();
}
