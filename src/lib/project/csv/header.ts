// Finds the header of a table, and with it how its cells are separated.
import { looseName } from '../table/columns';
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

export interface Header {
  delimiter: string;
  line: number;
  /** One for each column. One that has values and no name is called as in `Column 3`. */
  names: string[];
  /** Those below the header. */
  rows: TextRow[];
}

export const isBlank = (cell: string): boolean => cell.trim() === '';

const filled = ({ cells }: TextRow): string[] => cells.filter((cell) => !isBlank(cell));

interface Candidate {
  delimiter: string;
  index: number;
  score: number;
}

/** The row that has one of `anchors`, and of those the most that are `known`. */
function byNames(
  samples: Map<string, TextRow[]>,
  anchors: readonly string[],
  known: readonly string[],
): Candidate[] {
  const wanted = anchors.map(looseName);
  const all = new Set([...wanted, ...known.map(looseName)]);
  return [...samples].flatMap(([delimiter, rows]) =>
    rows.flatMap((row, index) => {
      const names = new Set(
        filled(row)
          .map(looseName)
          .filter((name) => all.has(name)),
      );
      return wanted.some((name) => names.has(name)) ? { delimiter, index, score: names.size } : [];
    }),
  );
}

/** The first row that is about as full as any, if it is of words. Titles and headings of groups have few cells. */
function byShape(samples: Map<string, TextRow[]>): Candidate[] {
  return [...samples].flatMap(([delimiter, rows]) => {
    const most = Math.max(...rows.map((row) => filled(row).length));
    const index = rows.findIndex((row) => filled(row).length >= Math.max(2, most * 0.75));
    const header = rows[index];
    if (!header) return [];
    const numbers = filled(header).filter((cell) => /^[\s\d.,+%-]+$/.test(cell));
    const alike = rows.slice(index + 1).filter(({ cells }) => cells.length === header.cells.length);
    return numbers.length === 0 && alike.length > 0
      ? { delimiter, index, score: alike.length + most / 1000 }
      : [];
  });
}

/** `anchors` are names of the columns that ids may come from, and `known` those of any others. */
export function findHeader(
  text: string,
  anchors: readonly string[],
  known: readonly string[],
): Header | undefined {
  const samples = new Map(DELIMITERS.map((one) => [one, readRows(text, one, MOST_TITLE_ROWS)]));
  const named = byNames(samples, anchors, known);
  const [best] = (named.length > 0 ? named : byShape(samples)).sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const { delimiter, index } = best;
  const [header, ...below] = readRows(text, delimiter).slice(index) as [TextRow, ...TextRow[]];
  const heads = header.cells.map(looseName);
  // A long table may have its header again on each page.
  const rows = below.filter(
    (row) =>
      filled(row).length > 0 &&
      !(heads.length > 1 && heads.every((head, at) => head === looseName(row.cells[at] ?? ''))),
  );
  const names = header.cells.map((cell, at) => {
    const isUsed = (): boolean => rows.some(({ cells }) => !isBlank(cells[at] ?? ''));
    return (
      cell.trim().replace(/\s+/g, ' ').normalize('NFC') || (isUsed() ? `Column ${at + 1}` : '')
    );
  });
  return { delimiter, line: header.line, names, rows };
}
