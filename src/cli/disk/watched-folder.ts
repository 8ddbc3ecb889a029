import { readFileSync, realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { listFiles, unlessGone, type Entry } from './inside';
import { hashBytes, recover } from './journal';

/** Some disks keep times this coarsely, so a younger file could change again without a sign. */
const CLOCK_GRAIN_MS = 2000;

/** Long enough for an editor to fill the file that it has just emptied. */
const QUIET_MS = 40;
const MOST_WAITS = 10;

export interface DiskFile {
  bytes: Uint8Array;
  hash: string;
}

export interface Scan {
  files: Map<string, DiskFile>;
  /** Changes whenever any file does. */
  stamp: string;
}

const signatureOf = ({ stats }: Entry): string =>
  [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();

/**
 * A folder that is read again and again, opening only the files that changed. Looking is cheap,
 * and unlike the system's change events it also works on network drives and in containers.
 */
export class WatchedFolder {
  readonly root: string;
  private known = new Map<string, DiskFile & { signature?: string }>();

  constructor(folder: string) {
    this.root = realpathSync(folder);
  }

  scan(): Scan {
    recover(this.root);
    const previous = this.known;
    const now = Date.now();
    const files: typeof previous = new Map();
    for (const [path, entry] of listFiles(this.root)) {
      const [known, signature] = [previous.get(path), signatureOf(entry)];
      if (known?.signature === signature) {
        files.set(path, known);
        continue;
      }
      const bytes = unlessGone(() => readFileSync(entry.real));
      const isSettled = now - entry.stats.ctimeMs > CLOCK_GRAIN_MS;
      if (bytes)
        files.set(path, { bytes, hash: hashBytes(bytes), ...(isSettled && { signature }) });
    }
    this.known = files;
    const stamp = hashBytes([...files].map(([path, { hash }]) => `${hash} ${path}`).join('\n'));
    return { files, stamp };
  }

  /** Waits briefly for other programs to finish, so that half a save or a checkout is not seen. */
  async scanWhenQuiet(): Promise<Scan> {
    let scan = this.scan();
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      const { stamp } = scan;
      await sleep(QUIET_MS);
      scan = this.scan();
      if (scan.stamp === stamp) break;
    }
    return scan;
  }
}
