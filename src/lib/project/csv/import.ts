// What a CSV file, or cells pasted from a spreadsheet, would change. Rows that it lacks stay.
import { conflictIn } from '../../content/conflict-markers';
import type { Files } from '../../content/files';
import { positionsIn } from '../../content/problem';
import { idFault } from '../../content/yaml-units';
import { isMap } from '../../model/data';
import { isAmount } from '../../model/fields';
import { nounFor } from '../../schema/describe';
import { circlesIn } from '../table/circles';
import { findColumn, ID, type Column } from '../table/columns';
import { decimalMarkOf, type DecimalMark } from '../table/numbers';
import { CellError, isRespelled, readCell, type CellEdit } from '../table/read-cell';
import { cellText, isInherited, type Sheet } from '../table/sheet';
import { decodeCsv } from './decode';
import { findHeader, type Headed, type Remark } from './header';
import { settle, unchangedCell } from './settle';
import type { TextRow } from './text';

export interface ImportPlan {
  /** In the order that they must be made in. */
  edits: CellEdit[];
  /** The ids of new definitions. */
  added: string[];
  /** A cell or a row that has an error is in neither of the above. */
  remarks: Remark[];
}

const TOTAL = /^(Total|TOTAL|Totals|Sum|SUM|Summe|Gesamt|Average|Yhteensä)$/;

const isBlank = (cell: string): boolean => cell.trim() === '';

function guessDecimal({ delimiter, columns, rows }: Headed): DecimalMark | undefined {
  const numbers = rows.flatMap(({ cells }) =>
    cells.filter((_, at) => columns[at] && isAmount(columns[at].field)),
  );
  const mark = decimalMarkOf(numbers);
  if (mark) return mark === 'mixed' ? undefined : mark;
  // Those who write decimal commas seldom separate cells with them.
  return delimiter === ',' && !numbers.some((cell) => cell.includes(',')) ? '.' : undefined;
}

function newIdFault({ catalog, definitions, kind }: Sheet, id: string): string | undefined {
  if (id === '') return 'This row has no id.';
  if (TOTAL.test(id))
    return `"${id}" looks like a row of sums. Remove it, or write a new id in lower case.`;
  const twin = [...definitions.keys()].find(
    (other) => other.toLowerCase() === id.toLowerCase() || isRespelled(id, other),
  );
  if (twin === undefined) return idFault(id);
  return `"${id}" may be the ${nounFor(catalog.format, kind)} "${twin}", respelled by the spreadsheet, or a new one. Write "${twin}", or pick an id that differs more.`;
}

function rowFault({ cells, isOpen }: TextRow, { columns, delimiter }: Headed): string | undefined {
  if (isOpen) return 'A quote in this row is not closed where its cell ends.';
  if (cells.slice(columns.length).every(isBlank)) return undefined;
  const advice = delimiter === ',' ? ' A cell with a comma in it, such as 1,5, needs quotes.' : '';
  return `This row has ${cells.length} cells, and the header ${columns.length}.${advice}`;
}

export function planRows(
  files: Files,
  sheet: Sheet,
  table: Headed,
  decimal = guessDecimal(table),
): ImportPlan {
  const { columns } = table;
  const remarks = [...table.remarks];
  const refuse = (line: number, at: number, message: string): void =>
    void remarks.push({ severity: 'error', line, column: at + 1, message });
  const idAt = columns.indexOf(ID);
  const byId = new Map<string, TextRow>();
  for (const row of table.rows) {
    const { cells, line } = row;
    const isHeader =
      columns.length > 1 && columns.every((one, at) => !one || findColumn([one], cells[at] ?? ''));
    if (
      isHeader ||
      cells.every((cell, at) => isBlank(cell) || (at < columns.length && !columns[at]))
    )
      continue;
    const id = (cells[idAt] ?? '').trim().normalize('NFC');
    const fault =
      rowFault(row, table) ??
      (byId.has(id) ? `"${id}" is on line ${byId.get(id)!.line} too. Keep one.` : undefined) ??
      (sheet.definitions.has(id) ? undefined : newIdFault(sheet, id));
    if (fault) refuse(line, idAt, fault);
    else byId.set(id, row);
  }

  const added = [...byId.keys()].filter((id) => !sheet.definitions.has(id));
  const coming = new Set(added);
  const parentAt = columns.findIndex((column) => column?.key === 'extends');
  const changed = new Map<CellEdit, (message: string) => void>();
  const unchanged: CellEdit[] = [];
  for (const [id, { cells, line }] of byId) {
    const parent = cells[parentAt];
    const reading = {
      decimal,
      coming,
      hasParent: parent === undefined ? undefined : !isBlank(parent),
    };
    cells.forEach((cell, at) => {
      const column = columns[at];
      if (!column || column === ID) return;
      const refuseCell = (message: string): void =>
        refuse(line, at, `${id}, ${column.key}: ${message}`);
      try {
        const edit = readCell(sheet, id, column, cell, reading);
        if (edit) changed.set(edit, refuseCell);
        else if (!coming.has(id)) unchanged.push(unchangedCell(sheet, id, column, cell, reading));
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        refuseCell(error.message);
      }
    });
  }
  // With one edit left out, the parent that it would have replaced may close another circle.
  for (let circles; (circles = circlesIn(sheet, [...changed.keys()])).size > 0;) {
    for (const [edit, message] of circles) {
      changed.get(edit)?.(message);
      changed.delete(edit);
    }
  }
  remarks.sort((a, b) => a.line - b.line || a.column - b.column);
  try {
    return {
      edits: settle(files, sheet, { changed: [...changed.keys()], unchanged, added }),
      added,
      remarks,
    };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return refused({ message: error.message });
  }
}

const refused = (remark: Pick<Remark, 'message'> & Partial<Remark>): ImportPlan => ({
  edits: [],
  added: [],
  remarks: [{ severity: 'error', line: 1, column: 1, ...remark }],
});

export interface ImportOptions {
  /** Settles numbers such as 1,234, where the rest of the text does not. */
  decimal?: DecimalMark;
  encoding?: string;
}

export function planImport(
  files: Files,
  sheet: Sheet,
  bytes: Uint8Array,
  { decimal, encoding }: ImportOptions = {},
): ImportPlan {
  const text = decodeCsv(bytes, encoding);
  if (typeof text !== 'string') return refused(text);
  const conflict = conflictIn(text);
  if (conflict && text.includes('<<<<<<<'))
    return refused({ message: conflict.message, ...positionsIn(text)(conflict.offset) });
  const table = findHeader(sheet, text);
  if (table) return planRows(files, sheet, table, decimal);
  return refused({
    message: 'No row here is a header. One of its cells must be "id", and the others fields.',
  });
}

export interface Change {
  id: string;
  field: string;
  from: string;
  /** Empty if it goes back to what it inherits. */
  to: string;
  /** How many heirs take the value from it, or build on it. */
  heirs: number;
}

/** The edits in words, for a preview. */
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
