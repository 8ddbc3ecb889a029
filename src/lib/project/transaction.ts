// Every edit is a transaction: a list of changes that can be applied, and inverted.
import type { ProjectFile } from '../content/files';

/** A file kept parsed while it is edited, such as a map, and turned into text only when needed. */
export interface HeldFile<Parsed = unknown> {
  /** Immutable, and sharing what is unchanged with its earlier versions. */
  readonly parsed: Parsed;
  /** Whether it is written and checked so quickly that this need not wait for a pause. */
  readonly isSmall?: boolean;
  write(): ProjectFile;
}

export type StoredFile = ProjectFile | HeldFile;

export const isHeld = (file: StoredFile | undefined): file is HeldFile =>
  file !== undefined && 'parsed' in file;

export interface Splice {
  from: number;
  removed: string;
  inserted: string;
}

export type Change =
  | ({ type: 'splice'; path: string } & Splice)
  /** A missing side means that the file is made or deleted. */
  | { type: 'replace'; path: string; before?: StoredFile; after?: StoredFile };

export interface Transaction {
  /** What the history calls it: "Set hp of rat". */
  label: string;
  /** Where it was made, so that undoing it can show the place. */
  origin?: string;
  changes: readonly Change[];
}

export function invert(changes: readonly Change[]): Change[] {
  return changes
    .toReversed()
    .map((change) =>
      change.type === 'splice'
        ? { ...change, removed: change.inserted, inserted: change.removed }
        : { ...change, before: change.after, after: change.before },
    );
}

/** Long texts are compared this many characters at a time, which is many times as fast. */
const LEAP = 256;

/** The smallest one splice that turns `before` into `after`. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  const sharesHead = (): boolean =>
    before.slice(from, from + LEAP) === after.slice(from, from + LEAP);
  while (from + LEAP <= shorter && sharesHead()) from += LEAP;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  const tailOf = (text: string): string => text.slice(-kept - LEAP, text.length - kept);
  while (kept + LEAP <= shorter - from && tailOf(before) === tailOf(after)) kept += LEAP;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  // Copied, since a slice would keep the whole of its text alive in the history.
  const middle = (text: string): string => [...text.slice(from, text.length - kept)].join('');
  return { from, removed: middle(before), inserted: middle(after) };
}

export const applySplice = (text: string, { from, removed, inserted }: Splice): string =>
  text.slice(0, from) + inserted + text.slice(from + removed.length);
