// Rows of cells as CSV or as the tab-separated text of a clipboard, and back.
import Papa from 'papaparse';
import { asRead } from '../table/read-cell';

/**
 * Where a spreadsheet could see a formula begin: at the start of a cell, and after anything that
 * one with other settings would take for the end of a cell. An apostrophe there makes it text.
 */
const FORMULA_START = /(?<=^|[,;\t\r\n])(?=['\s"]*[=+\-@＝＋－＠])/g;
const GUARD = /'(?<=^ *'|[,;\t\r\n]')(?=['\s"]*[=+\-@＝＋－＠])/g;
const NEGATIVE_NUMBER = /^-\d+([.,]\d+)?%?$/;

/** Left on by copying from Markdown. The opening one passes for a title. */
const CLOSING_FENCE = /^```\s*$(?![^])/m;

const guarded = (cell: string): string =>
  NEGATIVE_NUMBER.test(cell) ? cell : cell.replace(FORMULA_START, "'");

export const writeRows = (rows: readonly (readonly string[])[], delimiter: string): string =>
  Papa.unparse(
    rows.map((row) => row.map(guarded)),
    // Excel takes a file that starts with ID, unquoted, for another format.
    { delimiter, quotes: (cell: string) => /[;\t]|^id$/i.test(cell) && delimiter !== '\t' },
  );

export interface TextRow {
  cells: string[];
  /** Where it starts in the text, from 1. */
  line: number;
  /** Whether a quote in it is never closed, so that it has swallowed what follows. */
  isOpen: boolean;
}

export function readRows(text: string, delimiter: string, most = 0): TextRow[] {
  const plain = asRead(text)
    .replace(/^\uFEFF/, '')
    .replace(CLOSING_FENCE, '');
  const rows: TextRow[] = [];
  let line = 1;
  let from = 0;
  Papa.parse<string[]>(plain, {
    delimiter,
    newline: '\n',
    preview: most,
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.replace(GUARD, ''));
      rows.push({ cells, line, isOpen: errors.length > 0 });
      line += plain.slice(from, meta.cursor).split('\n').length - 1;
      from = meta.cursor;
    },
  });
  return rows;
}
