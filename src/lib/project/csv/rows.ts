// What rows of cells would change, once it is known which field each column is. Other rows stay.
import type { Files } from '../../content/files';
import { idFault } from '../../content/yaml-units';
import { isAmount, type Field } from '../../model/fields';
import { getOrInsert } from '../../model/memoize';
import { nounFor } from '../../schema/describe';
import { circlesIn } from '../table/circles';
import { findColumn, ID, type Column } from '../table/columns';
import { decimalMarkOf, type DecimalMark } from '../table/numbers';
import { CellError, isRespelled, readCell, type CellEdit } from '../table/read-cell';
import type { Sheet } from '../table/sheet';
import { isBlank, type Remark } from './header';
import { settle, unchangedCell, type Settled } from './settle';
import type { TextRow } from './text';

export interface Headed {
  delimiter: string;
  /** One for each cell of a row, missing where it is not read. */
  columns: (Column | undefined)[];
  rows: TextRow[];
  remarks: Remark[];
}

export interface RowsPlan extends Settled {
  /** The ids of new definitions. */
  added: string[];
  /** A cell or a row that has an error is in neither the edits nor these. */
  remarks: Remark[];
}

export const TOTAL = /^(Total|TOTAL|Totals|Sum|SUM|Summe|Gesamt|Average|Yhteensä)$/;

function guessDecimal({ delimiter, columns, rows }: Headed): DecimalMark | undefined {
  const cellsOf = (isWanted: (field: Field) => boolean): string[] =>
    rows.flatMap(({ cells }) =>
      cells.filter((_, at) => columns[at] && isWanted(columns[at].field)),
    );
  const mark = decimalMarkOf([...new Set(cellsOf(isAmount))]);
  if (mark) return mark === 'mixed' ? undefined : mark;
  // Those who write decimal commas seldom separate cells with them, and a whole number has no decimals.
  const fractions = cellsOf(({ type }) => type === 'number' || type === 'chance');
  return delimiter === ',' && !fractions.some((cell) => cell.includes(',')) ? '.' : undefined;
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

export function rowFault(
  { cells, isOpen }: TextRow,
  width: number,
  delimiter: string,
): string | undefined {
  if (isOpen) return 'A quote in this row is not closed where its cell ends.';
  if (cells.slice(width).every(isBlank)) return undefined;
  const advice = delimiter === ',' ? ' A cell with a comma in it, such as 1,5, needs quotes.' : '';
  return `This row has ${cells.length} cells, and the header ${width}.${advice}`;
}

export function planRows(
  files: Files,
  sheet: Sheet,
  table: Headed,
  decimal = guessDecimal(table),
): RowsPlan {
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
      rowFault(row, columns.length, table.delimiter) ??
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
  // In a new row, a cell means what it did in any other new row.
  const firsts = columns.map(() => new Map<string, CellEdit | undefined>());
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
        const read = (): CellEdit | undefined => readCell(sheet, id, column, cell, reading);
        const first = coming.has(id) ? getOrInsert(firsts[at]!, cell, read) : read();
        const edit = first && { ...first, id };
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
      ...settle(files, sheet, { changed: [...changed.keys()], unchanged, added }),
      added,
      remarks,
    };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return refused({ message: error.message });
  }
}

export const refused = (remark: Pick<Remark, 'message'> & Partial<Remark>): RowsPlan => ({
  edits: [],
  added: [],
  remarks: [{ severity: 'error', line: 1, column: 1, ...remark }],
});
