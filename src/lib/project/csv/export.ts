import { isAmount } from '../../model/fields';
import { ID, type Column } from '../table/columns';
import type { DecimalMark } from '../table/numbers';
import type { Sheet } from '../table/sheet';
import { writeRows } from './text';

export interface CsvOptions {
  /** Gives each value as it comes out, and not as it is written, where inherited ones are empty. */
  isResolved?: boolean;
  /** With a comma, cells are separated by semicolons. */
  decimal?: DecimalMark;
}

/** Starts with a byte order mark, without which Excel garbles letters outside ASCII. */
export function toCsv(
  sheet: Sheet,
  ids: readonly string[],
  columns: readonly Column[],
  { isResolved, decimal = '.' }: CsvOptions = {},
): string {
  const all = [ID, ...columns];
  const cell = (id: string, column: Column): string => {
    const text = isResolved ? sheet.text(id, column) : sheet.ownText(id, column);
    return isAmount(column.field) ? text.replace(/(\d)\.(\d)/g, `$1${decimal}$2`) : text;
  };
  const rows = [all.map(({ key }) => key), ...ids.map((id) => all.map((one) => cell(id, one)))];
  return `\uFEFF${writeRows(rows, decimal === ',' ? ';' : ',')}\r\n`;
}
