import type { Point } from '../grid/directions';
import type { KeyPath } from '../model/data';

export type Severity = 'error' | 'warning';

/** Counted from 1. */
export interface Position {
  line: number;
  column: number;
}

/** Something wrong with a project. It names its place; whoever shows it decides how to go there. */
export interface Problem extends Position {
  severity: Severity;
  /** Relative to the project. */
  file: string;
  message: string;
  /** What it is a problem of: `game`, a definition such as `monsters.rat`, or a file's path. */
  owner?: string;
  /** The value at fault, from its owner's root. */
  path?: KeyPath;
  /** The place on a map. */
  cell?: Point;
}

/** A problem within one value, before it is placed in a file. */
export interface Finding {
  path: KeyPath;
  message: string;
  /** The default is an error. */
  severity?: Severity;
  /** Whether the last key of the path is at fault, not its value. */
  atKey?: boolean;
  /** For a fault within a text, such as a formula: all of it that comes before the fault. */
  after?: string;
}

export const isError = ({ severity }: { severity?: Severity }): boolean => severity !== 'warning';

export const formatProblem = ({ file, line, column, severity, message }: Problem): string =>
  `${file}:${line}:${column}: ${severity}: ${message}`;

/** In reading order, and each once: an anchor's fault would otherwise repeat for every alias. */
export function sortProblems(problems: readonly Problem[]): Problem[] {
  const unique = new Map(problems.toReversed().map((problem) => [formatProblem(problem), problem]));
  return [...unique.values()]
    .reverse()
    .sort((a, b) =>
      a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1,
    );
}

export function lineStarts(text: string): number[] {
  const starts = [0];
  for (const lineBreak = /\r\n?|\n/g; lineBreak.test(text);) starts.push(lineBreak.lastIndex);
  return starts;
}

/** Where a finding stands within a YAML value at `start`. Escapes in the way leave it at `start`. */
export function offsetWithin(text: string, start: number, { after }: Partial<Finding>): number {
  if (after === undefined) return start;
  const take = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : from;
  };
  let at = take(/["']|[|>][-+\d]*[^\n]*\n/y, start);
  // A value may be folded over several lines, so spaces do not count.
  for (const word of after.match(/\S+/g) ?? []) {
    at = take(/\s*/y, at);
    if (!text.startsWith(word, at)) return start;
    at += word.length;
  }
  return after === '' || /\s$/.test(after) ? take(/\s*/y, at) : at;
}

/** Turns offsets in `text` into lines and columns. */
export function positionsIn(text: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low]! + 1 };
  };
}
