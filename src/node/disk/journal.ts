// Changing many files as one. New contents wait in a hidden workbench folder, beside the old ones
// and a journal. While the journal exists the change can be rolled back; removing it commits.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ProblemsError } from '../errors';
import { entryAt, locate, pathWithin, unlessGone } from './inside';
import {
  about,
  flush,
  flushFolder,
  move,
  requireWritable,
  writeDraft,
  writeDurably,
} from './replace';

const JOURNAL_FORMAT = 1;
const JOURNAL = 'journal.json';

/** A path in the project, and its new bytes or nothing to delete it. */
export type DiskWrite = readonly [path: string, bytes: Uint8Array | undefined];

interface Journal {
  format: number;
  /** Each with the hash of what is written there, or `null` if it is deleted. */
  steps: { path: string; hash: string | null }[];
}

// Node's crypto is slow to load, and a command that only reads never needs it.
export const hashBytes = (bytes: Uint8Array | string): string =>
  process
    .getBuiltinModule('node:crypto')
    .createHash('sha256')
    .update(bytes)
    .digest('hex')
    .slice(0, 24);

function keepCopy(path: string, copy: string): void {
  try {
    fs.linkSync(path, copy);
  } catch {
    // Not every file system has hard links.
    fs.copyFileSync(path, copy);
    flush(copy, 'r+');
  }
}

function removeEmptyParents(root: string, path: string): void {
  for (let folder = dirname(path); folder !== root; folder = dirname(folder)) {
    if (unlessGone(() => fs.readdirSync(folder))?.length === 0) fs.rmdirSync(folder);
  }
}

function readJournal(bench: string): Journal['steps'] {
  const path = join(bench, JOURNAL);
  if (!entryAt(path)?.isFile()) return [];
  try {
    const { format, steps } = JSON.parse(fs.readFileSync(path, 'utf8')) as Journal;
    if (format === JOURNAL_FORMAT && steps.every((step) => step.path.length > 0)) return steps;
  } catch {
    // Said below.
  }
  const advice = `The files as they were are in ${bench}. Remove that folder to go on.`;
  throw ProblemsError.about(path, `An unfinished change cannot be rolled back. ${advice}`);
}

/** Safe to repeat, should it be cut short too. A file that someone has changed since is left. */
export function rollBack(root: string, bench: string): void {
  for (const [index, { path, hash }] of [...readJournal(bench).entries()].reverse()) {
    const target = locate(root, path, { isLinkFollowed: false });
    const old = join(bench, `${index}.old`);
    const now = entryAt(target);
    const isOurs = now ? now.isFile() && hashBytes(fs.readFileSync(target)) === hash : !hash;
    if (isOurs && entryAt(old)) move(old, target);
    else if (isOurs && now && entryAt(join(bench, `${index}.made`))) fs.unlinkSync(target);
    removeEmptyParents(root, target);
  }
  fs.rmSync(join(bench, JOURNAL), { force: true });
  fs.rmSync(bench, { recursive: true, force: true });
}

function stage(bench: string, index: number, target: string, bytes: Uint8Array | undefined): void {
  requireWritable(target);
  if (bytes) writeDraft(join(bench, `${index}.new`), target, bytes);
}

/** Makes the writes by way of a workbench in `locked`, which rolls them back if this fails. */
export function writeThrough(bench: string, root: string, writes: readonly DiskWrite[]): void {
  // Deleting comes first, for a name that changes only in case.
  const steps = writes
    .toSorted(([, a], [, b]) => Number(!!a) - Number(!!b))
    .map(([path, bytes]) => ({
      path,
      bytes,
      target: about(path, () => locate(root, path, { isLinkFollowed: !!bytes })),
    }));
  const each = (work: (step: (typeof steps)[number], index: number) => void): void =>
    steps.forEach((step, index) => about(step.path, () => work(step, index)));
  each(({ target, bytes }, index) => stage(bench, index, target, bytes));
  const journal: Journal = {
    format: JOURNAL_FORMAT,
    steps: steps.map(({ target, bytes }) => ({
      path: pathWithin(root, target),
      hash: bytes ? hashBytes(bytes) : null,
    })),
  };
  about(steps[0]!.path, () => writeDurably(join(bench, 'draft'), JSON.stringify(journal)));
  move(join(bench, 'draft'), join(bench, JOURNAL));
  flushFolder(bench);

  each(({ target, bytes }, index) => {
    const old = join(bench, `${index}.old`);
    if (!bytes) return move(target, old);
    if (entryAt(target)) keepCopy(target, old);
    else fs.writeFileSync(join(bench, `${index}.made`), '');
    flushFolder(bench);
    move(join(bench, `${index}.new`), target);
  });
  for (const folder of new Set(steps.map(({ target }) => dirname(target)))) flushFolder(folder);
  fs.unlinkSync(join(bench, JOURNAL));
  flushFolder(bench);
  for (const name of fs.readdirSync(bench)) fs.rmSync(join(bench, name), { recursive: true });
  for (const { target, bytes } of steps) if (!bytes) removeEmptyParents(root, target);
}
