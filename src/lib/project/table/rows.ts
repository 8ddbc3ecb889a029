// Which rows a table shows, and in what order.
import { isAmount } from '../../model/fields';
import { findColumn, type Column } from './columns';
import { plainNumber } from './numbers';
import type { Sheet } from './sheet';

const COMPARISON = /([\p{L}][\p{L}\p{N}._-]*)\s*(<=|>=|!=|[<>=:])\s*(\S*)/gu;

const COMPARE: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '!=': (a, b) => a !== b,
};

function comparison(sheet: Sheet, column: Column, sign: string, operand: string) {
  const number = isAmount(column.field) ? plainNumber(operand, '.') : undefined;
  const limit = parseFloat(String(number)) / (operand.endsWith('%') ? 100 : 1);
  return (id: string): boolean => {
    if (operand === '') return true;
    const compare = COMPARE[sign] ?? ((a, b) => a === b);
    if (number !== undefined) return compare(sheet.amount(id, column) ?? NaN, limit);
    const text = sheet.text(id, column).toLowerCase();
    return sign === ':' ? text.includes(operand) : compare(compareText(text, operand), 0);
  };
}

/** A filter holds words, each to be found in a `shown` column, and tests such as `hp > 10`. */
export function filterRows(
  sheet: Sheet,
  filter: string,
  shown: readonly Column[],
  all: readonly Column[],
): string[] {
  const tests: ((id: string) => boolean)[] = [];
  const words = filter
    .toLowerCase()
    .replace(COMPARISON, (whole, name: string, sign: string, operand: string) => {
      const column = findColumn(all, name);
      if (column) tests.push(comparison(sheet, column, sign, operand));
      return column ? '' : whole;
    });
  for (const word of words.match(/\S+/g) ?? [])
    tests.push((id) => shown.some((column) => sheet.text(id, column).toLowerCase().includes(word)));
  return [...sheet.definitions.keys()].filter((id) => tests.every((test) => test(id)));
}

const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Empty cells come last either way, and `rat-9` comes before `rat-10`. */
export function sortRows(
  sheet: Sheet,
  ids: readonly string[],
  column: Column,
  isDescending: boolean,
): string[] {
  const keyed = ids.map((id) => ({
    id,
    amount: sheet.amount(id, column) ?? 0,
    text: sheet
      .text(id, column)
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  }));
  keyed.sort(
    (a, b) =>
      Number(!a.text) - Number(!b.text) ||
      (isDescending ? -1 : 1) * (a.amount - b.amount || compareText(a.text, b.text)),
  );
  return keyed.map(({ id }) => id);
}

export interface Row {
  id: string;
  depth: number;
  hasHeirs: boolean;
}

/** Each row under its parent, which is shown for its sake even if it is not among `ids`. */
export function treeRows(sheet: Sheet, ids: readonly string[], folded: ReadonlySet<string>): Row[] {
  const heirs = new Map<string | undefined, string[]>();
  const placed = new Set<string>();
  const place = (id: string, parent: string | undefined): void => {
    if (!heirs.get(parent)?.push(id)) heirs.set(parent, [id]);
    placed.add(id);
  };
  const wanted = new Set(ids);
  for (const id of wanted) {
    const parent = sheet.parentOf(id);
    if (parent !== undefined) wanted.add(parent);
    // A circle of `extends` is cut where it closes.
    const line = sheet.catalog.lineage(sheet.definitions.get(id)!).map((one) => one.id);
    const closes =
      sheet.parentOf(line.at(-1)!) === id && line.slice(1).every((one) => placed.has(one));
    place(id, closes ? undefined : parent);
  }
  const rows: Row[] = [];
  const under = (id: string | undefined, depth: number): Row[] =>
    (heirs.get(id) ?? []).map((one) => ({ id: one, depth, hasHeirs: heirs.has(one) })).reverse();
  const pending = under(undefined, 0);
  for (let row = pending.pop(); row; row = pending.pop()) {
    rows.push(row);
    if (!folded.has(row.id)) pending.push(...under(row.id, row.depth + 1));
  }
  return rows;
}
