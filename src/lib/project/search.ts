// Plain text across a project's files, and the line that something was found on.
import { isStray, isYaml, textOf, type Files, type ProjectFile } from '../content/files';
import { positionsIn, type Position } from '../content/problem';
import { memoize } from '../model/memoize';

export interface Hit {
  file: string;
  start: number;
  end: number;
}

export interface Quote extends Position {
  file: string;
  before: string;
  match: string;
  after: string;
}

const BEFORE = 48;
const AFTER = 100;

const positionsOf = memoize((file: ProjectFile) => positionsIn(textOf(file) ?? ''));

/** A hit with what stands beside it on its line. */
export function quoteOf(files: Files, { file, start, end }: Hit): Quote {
  const source = files.get(file)!;
  const text = textOf(source) ?? '';
  const { line, column } = positionsOf(source)(start);
  const lead = text.slice(start - column + 1, start).trimStart();
  return {
    file,
    line,
    column,
    before: lead.length > BEFORE ? `…${lead.slice(-BEFORE)}` : lead,
    match: text.slice(start, end),
    after: /.*/.exec(text.slice(end, end + AFTER))![0].trimEnd(),
  };
}

export interface TextQuery {
  text: string;
  matchesCase?: boolean;
  isWholeWord?: boolean;
}

/** The first `most` hits: in YAML, which designers write, and then in other files. The query is never a pattern. */
export function findText(files: Files, query: TextQuery, most: number): Hit[] {
  if (query.text.trim() === '') return [];
  const spellings = new Set(['NFC', 'NFD'].map((form) => query.text.normalize(form)));
  const words = [...spellings].map((one) => one.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const letter = String.raw`[\p{L}\p{N}_-]`;
  const source = query.isWholeWord ? `(?<!${letter})(?:${words})(?!${letter})` : words;
  const pattern = new RegExp(source, query.matchesCase ? 'gu' : 'giu');
  const hits: Hit[] = [];
  const paths = [...files.keys()].filter((path) => !isStray(path)).sort();
  for (const file of [...paths.filter(isYaml), ...paths.filter((path) => !isYaml(path))]) {
    for (const { 0: match, index } of (textOf(files.get(file)) ?? '').matchAll(pattern)) {
      if (hits.push({ file, start: index, end: index + match.length }) === most) return hits;
    }
  }
  return hits;
}
