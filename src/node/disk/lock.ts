// One process at a time changes a folder. Its hidden workbench folder is its claim, and names it,
// so that the claim of a process that died is seen to be void at once and its change rolled back.
import fs from 'node:fs';
import { join } from 'node:path';
import { entryAt } from './inside';
import { rollBack, writeThrough, type DiskWrite } from './journal';
import { about } from './replace';

const WORKBENCH = /^\.delvewright-(\d+)-\w+$/;

/** A workbench that was not touched for this long is abandoned, even if some process has its id. */
const LONGEST_WRITE_MS = 60_000;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** By folder, the workbenches of this process. */
const held = new Map<string, string>();

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function workbenchesIn(root: string): { path: string; isInUse: boolean }[] {
  return fs.readdirSync(root).flatMap((name) => {
    const [, owner] = WORKBENCH.exec(name) ?? [];
    const path = join(root, name);
    const stats = owner && entryAt(path);
    if (!stats || !stats.isDirectory()) return [];
    const isFresh = Math.abs(Date.now() - stats.mtimeMs) < LONGEST_WRITE_MS;
    return { path, isInUse: isFresh && isRunning(Number(owner)) };
  });
}

/** For a random while, so that two who gave way to each other do not meet again. */
const pause = (): unknown =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 18);

function waitUntilFree(root: string): void {
  while (workbenchesIn(root).some(({ isInUse }) => isInUse)) pause();
}

/** Each claims first and looks second, so of two at once at least one sees the other. */
function claim(root: string): string {
  for (; ; pause()) {
    waitUntilFree(root);
    const bench = fs.mkdtempSync(join(root, `.delvewright-${process.pid}-`));
    if (!workbenchesIn(root).some(({ isInUse }) => isInUse)) return bench;
    fs.rmdirSync(bench);
  }
}

let listening: NodeJS.Immediate | undefined;

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, end);
}

function end(signal: NodeJS.Signals): void {
  stopListening();
  process.kill(process.pid, signal);
}

/** Ctrl+C ends the process once `work` is done, and not in the middle of it. */
function uninterrupted<T>(work: () => T): T {
  clearImmediate(listening);
  for (const signal of SIGNALS)
    if (!process.listeners(signal).includes(end)) process.on(signal, end);
  try {
    return work();
  } finally {
    // A signal that has come is delivered in the event loop's next full turn.
    listening = setImmediate(() => (listening = setImmediate(stopListening)));
  }
}

/** Runs `work` while no other process changes the folder, and after rolling back any half change. */
export function locked<T>(root: string, work: (bench: string) => T): T {
  const outer = held.get(root);
  if (outer) return work(outer);
  waitUntilFree(root);
  return uninterrupted(() => {
    const bench = about(root, () => claim(root));
    held.set(root, bench);
    try {
      for (const { path, isInUse } of workbenchesIn(root))
        if (path !== bench && !isInUse) rollBack(root, path);
      return work(bench);
    } finally {
      held.delete(root);
      // After a failed write, this is what puts the files back.
      rollBack(root, bench);
    }
  });
}

/** Waits for a change that another process is making, and rolls back any that was cut short. */
export function recover(root: string): void {
  if (held.has(root)) return;
  waitUntilFree(root);
  if (workbenchesIn(root).length > 0) locked(root, () => {});
}

/** Makes all of the writes or none, whatever fails and whenever the process dies. */
export function writeAll(root: string, writes: readonly DiskWrite[]): void {
  if (writes.length > 0) locked(root, (bench) => writeThrough(bench, root, writes));
}
