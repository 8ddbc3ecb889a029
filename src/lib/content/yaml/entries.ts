// Reads a YAML file one top-level entry at a time. An edit then costs one entry's parse, and a
// mistake in one entry leaves the others readable.
import { isMap, isScalar, isSeq } from 'yaml';
import type { Data, KeyPath } from '../../model/data';
import { LIMITS } from '../../model/limits';
import { conflictIn } from '../conflict-markers';
import { DataReader } from './data-reader';
import { keyText, parseDocuments } from './documents';
import { readPlainEntry } from './plain';
import { NEEDS_COLON, oddSpace, syntaxFault, type Fault } from './syntax';

export interface Entry {
  key: string;
  /** Missing if the entry could not be read. */
  value: Data | undefined;
  faults: Fault[];
  /** Offsets, here and in `faults`, count from the start of the entry's passage. */
  locate(path: KeyPath, atKey?: boolean): number;
}

/** A stretch of a file that was parsed in one go. */
interface Passage {
  text: string;
  entries: Entry[];
  /** Faults that belong to no entry. */
  faults: Fault[];
  isValidSyntax: boolean;
}

// With the flag `m`, a line would also start after U+2028, which YAML takes for a letter.
const ENTRY_START = /(?<=[\r\n])(?=[^\s#:\]},-]|-[^\s])/;
const FIRST_KEY =
  /(?<![^\r\n])(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#"'{[-](?:[^:\n]*[^:\s])?))\s*(?::|(?![^\r\n]))/;
/** To a parser, such a space beside a top-level name or its colon is a part of some text, and no mistake. */
const ODD_INDENT = /(?<![^\r\n])([^\S \t\r\n]|[^\s:#]+([^\S \t\r\n]:|:[^\S \t\r\n]))/;
/** A directive, braces round it all, or git's markers. */
const WHOLE_FILE = /(?<![^\r\n])([%{]|<{7}|={7}|>{7})/;
const ALIAS = /(^|[\s[{,])\*[^\s]/;

function unreadable(text: string, fault: Fault): Passage {
  const match = FIRST_KEY.exec(text);
  const key = match?.slice(1).find((group) => group !== undefined);
  if (!match || !key) return { text, entries: [], faults: [fault], isValidSyntax: false };
  const entry = { key, value: undefined, faults: [fault], locate: () => match.index };
  return { text, entries: [entry], faults: [], isValidSyntax: false };
}

function parsePassage(text: string): Passage {
  const conflict = conflictIn(text);
  if (conflict) return { text, entries: [], faults: [conflict], isValidSyntax: false };
  const documents = parseDocuments(text);
  const errors = documents.flatMap((document) => document.errors);
  const fault = syntaxFault(errors, text) ?? (ODD_INDENT.test(text) ? oddSpace(text) : undefined);
  if (fault) return unreadable(text, fault);

  const passage: Passage = { text, entries: [], faults: [], isValidSyntax: true };
  for (const { contents } of documents) {
    if (!contents || (isScalar(contents) && contents.value === null)) continue;
    const offset = contents.range[0];
    if (isSeq(contents)) {
      const message = 'This file must map names to values, as in "rat:", not list them with "-".';
      return { text, entries: [], faults: [{ offset, message }], isValidSyntax: false };
    }
    if (!isMap(contents))
      return unreadable(text, oddSpace(text) ?? { offset, message: NEEDS_COLON });
    const reader = new DataReader(text);
    for (const { key, value } of contents.items) {
      const data = reader.read(value);
      // What was read up to a limit could take long to check, and cannot be trusted.
      if (reader.excess) return unreadable(text, reader.excess);
      const faults = reader.faults.splice(0);
      const locate = (path: KeyPath, atKey = false): number =>
        reader.locate(key, value, path, atKey);
      passage.entries.push({ key: keyText(key) ?? '', value: data, faults, locate });
    }
  }
  return passage;
}

/** Only the parser knows where values stand, and it is asked once a problem needs a place. */
function plainPassage(text: string): Passage | undefined {
  const [key, value] = readPlainEntry(text) ?? [];
  if (key === undefined) return undefined;
  let parsed: Entry | undefined;
  const locate = (path: KeyPath, atKey?: boolean): number =>
    atKey && path.length === 0
      ? 0
      : (parsed ??= parsePassage(text).entries[0]!).locate(path, atKey);
  return { text, entries: [{ key, value, faults: [], locate }], faults: [], isValidSyntax: true };
}

/** An alias to another passage's anchor is no mistake, though the entry cannot be read alone. */
function withoutFalseAliasFaults(passage: Passage, file: string): Passage {
  const isFalse = ({ offset }: Fault): boolean => {
    const name = /^\*([^\s,\]}]+)/.exec(passage.text.slice(offset))?.[1];
    return name !== undefined && file.includes(`&${name}`);
  };
  const entries = passage.entries.map((entry) =>
    entry.faults.some(isFalse)
      ? { ...entry, value: undefined, faults: entry.faults.filter((fault) => !isFalse(fault)) }
      : entry,
  );
  return { ...passage, entries };
}

/** With aliases, directives or braces round it all, only the whole file can be trusted. */
const isInterwoven = (text: string): boolean => ALIAS.test(text) || WHOLE_FILE.test(text);

/** A file cut into its top-level entries, which aliases may tie to one another. */
export const entryTexts = (text: string): string[] =>
  WHOLE_FILE.test(text) ? [text] : text.split(ENTRY_START);

/** A file cut into the smallest pieces that can each be read alone. */
export const independentPassages = (text: string): string[] =>
  isInterwoven(text) ? [text] : text.split(ENTRY_START);

function parseInterwoven(text: string): Passage[] {
  const whole = parsePassage(text);
  const isTooLong = text.length > LIMITS.yamlEntryBytes;
  if (whole.isValidSyntax || isTooLong || text.startsWith('{') || conflictIn(text)) return [whole];
  const parts = text.split(ENTRY_START);
  const apart = parts.map((part) => withoutFalseAliasFaults(parsePassage(part), text));
  return apart.every((passage) => passage.isValidSyntax) ? [whole] : apart;
}

/** Nothing, if the text has become interwoven. Only what lies between its unchanged ends is read. */
function parseApart(text: string, previous: readonly Passage[]): Passage[] | undefined {
  let head = 0;
  let tail = previous.length;
  let from = 0;
  let to = text.length;
  const standsAt = ({ text: part }: Passage, start: number): boolean =>
    start >= from && text.slice(start, start + part.length) === part;
  while (head < tail && standsAt(previous[head]!, from)) from += previous[head++]!.text.length;
  while (head < tail && standsAt(previous[tail - 1]!, to - previous[tail - 1]!.text.length))
    to -= previous[--tail]!.text.length;
  // The edit may have joined its lines to either neighbor.
  if (head > 0) from -= previous[--head]!.text.length;
  if (tail < previous.length) to += previous[tail++]!.text.length;

  const middle = text.slice(from, to);
  if (isInterwoven(middle)) return undefined;
  const known = new Map(previous.slice(head, tail).map((passage) => [passage.text, passage]));
  const parsed = middle.split(ENTRY_START).map((part) => {
    const passage = known.get(part) ?? plainPassage(part) ?? parsePassage(part);
    // Two entries of the same text are still two.
    known.delete(part);
    return passage;
  });
  return previous.slice(0, head).concat(parsed, previous.slice(tail));
}

export interface YamlText {
  text: string;
  /** In order, and together the whole text. */
  passages: Passage[];
  isApart: boolean;
}

/** Entries whose text is unchanged since `previous` keep their identity. */
export function readPassages(text: string, previous?: YamlText): YamlText {
  const apart = parseApart(text, previous?.isApart ? previous.passages : []);
  return { text, passages: apart ?? parseInterwoven(text), isApart: apart !== undefined };
}
