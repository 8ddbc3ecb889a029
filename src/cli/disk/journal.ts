// Changing many files as one. New contents wait in a hidden workbench folder, beside the old ones
// and a journal. While the journal exists the change can be rolled back; removing it commits.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ProblemsError } from '../failure';
import { entryAt, locate, pathWithin, unlessGone } from './inside';

const JOURNAL_FORMAT = 1;
const JOURNAL = 'journal.json';
const WORKBENCH = /^\.delvewright-(\d+)-\w+$/;

/** A workbench this old is abandoned, even if some process now has its owner's id. */
const LONGEST_WRITE_MS = 15_000;

/** A path in the project, and its new bytes or nothing to delete it. */
export type DiskWrite = readonly [path: string, bytes: Uint8Array | undefined];

interface Journal {
  format: number;
  /** Each with the hash of what is written there, or `null` if it is deleted. */
  steps: { path: string; hash: string | null }[];
}

export const hashBytes = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 24);

function flush(path: string, flags: 'r' | 'r+'): void {
  const handle = fs.openSync(path, flags);
  try {
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

function flushFolder(folder: string): void {
  try {
    flush(folder, 'r');
  } catch {
    // Windows and some network drives cannot, and keep renames in order by themselves.
  }
}

function writeDurably(path: string, content: Uint8Array | string): void {
  fs.writeFileSync(path, content);
  flush(path, 'r+');
}

function keepCopy(path: string, copy: string): void {
  try {
    fs.linkSync(path, copy);
  } catch {
    // Not every file system has hard links.
    fs.copyFileSync(path, copy);
    flush(copy, 'r+');
  }
}

function move(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  fs.renameSync(from, to);
}

function removeEmptyParents(root: string, path: string): void {
  for (let folder = dirname(path); folder !== root; folder = dirname(folder)) {
    if (unlessGone(() => fs.readdirSync(folder))?.length === 0) fs.rmdirSync(folder);
  }
}

/** Runs `work`, naming the project's file and not the workbench's if it fails. */
function about<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw Object.assign(error as Error, { path });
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
function rollBack(root: string, bench: string): void {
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
  const existing = entryAt(target);
  if (existing?.isFile()) {
    // Replacing a file takes no right to write it, so that is asked for here.
    if ((existing.mode & 0o222) === 0) throw new Error('This file is read-only.');
    fs.accessSync(target, fs.constants.W_OK);
  }
  if (!bytes) return;
  const draft = join(bench, `${index}.new`);
  writeDurably(draft, bytes);
  if (existing) fs.chmodSync(draft, existing.mode);
}

/** Makes all of the writes or none, whatever fails and whenever the process dies. */
export function writeAll(root: string, writes: readonly DiskWrite[]): void {
  if (writes.length === 0) return;
  // Deleting comes first, for a name that changes only in case.
  const steps = writes
    .toSorted(([, a], [, b]) => Number(!!a) - Number(!!b))
    .map(([path, bytes]) => ({
      path,
      bytes,
      target: about(path, () => locate(root, path, { isLinkFollowed: !!bytes })),
    }));
  const bench = about(steps[0]!.path, () =>
    fs.mkdtempSync(join(root, `.delvewright-${process.pid}-`)),
  );
  const each = (work: (step: (typeof steps)[number], index: number) => void): void =>
    steps.forEach((step, index) => about(step.path, () => work(step, index)));
  try {
    each(({ target, bytes }, index) => stage(bench, index, target, bytes));
    const journal: Journal = {
      format: JOURNAL_FORMAT,
      steps: steps.map(({ target, bytes }) => ({
        path: pathWithin(root, target),
        hash: bytes ? hashBytes(bytes) : null,
      })),
    };
    about(steps[0]!.path, () => writeDurably(join(bench, 'draft'), JSON.stringify(journal)));
    fs.renameSync(join(bench, 'draft'), join(bench, JOURNAL));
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
  } catch (error) {
    rollBack(root, bench);
    throw error;
  }
  flushFolder(bench);
  fs.rmSync(bench, { recursive: true, force: true });
  for (const { target, bytes } of steps) if (!bytes) removeEmptyParents(root, target);
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Waits for a change that another process is making, and rolls back any that was cut short. */
export function recover(root: string): void {
  for (const name of fs.readdirSync(root)) {
    const [, owner] = WORKBENCH.exec(name) ?? [];
    const bench = join(root, name);
    if (!owner || !entryAt(bench)?.isDirectory()) continue;
    const isInUse = (): boolean =>
      Math.abs(Date.now() - (entryAt(bench)?.mtimeMs ?? 0)) < LONGEST_WRITE_MS &&
      isRunning(Number(owner));
    while (isInUse()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    rollBack(root, bench);
  }
}
