// The steps by which any file is replaced: a draft that is on the disk for good, then one move.
import fs from 'node:fs';
import { dirname } from 'node:path';
import stubborn from 'stubborn-fs';
import { entryAt } from './inside';

/** On Windows, a virus scanner or an indexer holds a new file open for a moment. */
const PATIENCE_MS = 2000;

export function flush(path: string, flags: 'r' | 'r+'): void {
  const handle = fs.openSync(path, flags);
  try {
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

export function flushFolder(folder: string): void {
  try {
    flush(folder, 'r');
  } catch {
    // Windows and some network drives cannot, and keep renames in order by themselves.
  }
}

export function writeDurably(path: string, content: Uint8Array | string): void {
  fs.writeFileSync(path, content);
  flush(path, 'r+');
}

/** Replacing a file takes no right to write it, so that is asked for here. */
export function requireWritable(target: string): void {
  const existing = entryAt(target);
  if (!existing?.isFile()) return;
  if ((existing.mode & 0o222) === 0) throw new Error('This file is read-only.');
  fs.accessSync(target, fs.constants.W_OK);
}

/** Writes what is to replace `target`, with its permissions and, where that is allowed, its owner. */
export function writeDraft(draft: string, target: string, content: Uint8Array | string): void {
  const existing = entryAt(target);
  writeDurably(draft, content);
  if (!existing) return;
  stubborn.attempt.chownSync(draft, existing.uid, existing.gid);
  fs.chmodSync(draft, existing.mode);
}

export function move(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  stubborn.retry.renameSync({ timeout: PATIENCE_MS })(from, to);
}

/** Runs `work`, naming `path` and not a draft if it fails. */
export function about<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}
