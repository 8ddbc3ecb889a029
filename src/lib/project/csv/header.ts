// Finds the header of a table, and with it how its cells are separated.
import { didYouMean } from '../../model/suggest';
import { nounFor } from '../../schema/describe';
import { withArticle } from '../../text/grammar';
import { columnsOf, findColumn, ID, type Column } from '../table/columns';
import type { Sheet } from '../table/sheet';
import { readRows, type TextRow } from './text';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 50;

/** Something to say about a place in the imported text. `column` counts cells, from 1. */
export interface Remark {
  severity: 'error' | 'warning';
  line: number;
  column: number;
  message: string;
}

export interface Headed {
  delimiter: string;
  /** One for each cell of the header, missing where it is not read. */
  columns: (Column | undefined)[];
  /** Those below the header. */
  rows: TextRow[];
  remarks: Remark[];
}

export function findHeader(sheet: Sheet, text: string): Headed | undefined {
  const { catalog, kind } = sheet;
  const usual = [ID, ...columnsOf(catalog, kind)];
  const candidates = DELIMITERS.flatMap((delimiter) =>
    readRows(text, delimiter, MOST_TITLE_ROWS).map((header, index) => {
      const known = new Set(header.cells.flatMap((cell) => findColumn(usual, cell) ?? []));
      return { delimiter, header, index, score: known.has(ID) ? known.size : 0 };
    }),
  );
  const [best] = candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (!best) return undefined;

  const { delimiter, header, index } = best;
  const names = header.cells.map((cell) => cell.trim());
  const all = [ID, ...columnsOf(catalog, kind, names)];
  const found = names.map((name) => findColumn(all, name));
  const remarks = names.flatMap((name, at): Remark | [] => {
    const place = { line: header.line, column: at + 1 };
    if (found[at] && found.indexOf(found[at]) < at) {
      const message = `Two columns are "${found[at].key}". Remove one.`;
      return { ...place, severity: 'error', message };
    }
    if (found[at] || name === '') return [];
    const guess = didYouMean(
      name,
      all.map(({ key }) => key),
    );
    const message = `"${name}" is not ${withArticle(nounFor(sheet.catalog.format, kind))} field, so its column is left out.${guess}`;
    return { ...place, severity: 'warning', message };
  });
  const columns = found.map((one, at) =>
    one === ID || found.indexOf(one) === found.lastIndexOf(one) ? found[at] : undefined,
  );
  return { delimiter, columns, rows: readRows(text, delimiter).slice(index + 1), remarks };
}
