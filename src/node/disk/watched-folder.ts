import { readFileSync, realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checker } from '../../lib/content/checker';
import { fileFromBytes, type ProjectFile } from '../../lib/content/files';
import { readProject } from '../../lib/content/read-project';
import { unlessGone } from './inside';
import { hashBytes } from './journal';
import { listFiles, type Entry } from './listing';
import { recover } from './lock';
import { about } from './replace';

/** Some disks keep times this coarsely, so a younger file could change again without a sign. */
const CLOCK_GRAIN_MS = 2000;

/** Long enough for an editor to fill the file that it has just emptied. */
const QUIET_MS = 40;
const MOST_WAITS = 10;

interface DiskFile {
  bytes: Uint8Array;
  hash: string;
}

interface Known extends DiskFile {
  file: ProjectFile;
  /** Missing while the file is too young for its times to be trusted. */
  signature: string | undefined;
}

export interface Scan {
  files: ReadonlyMap<string, DiskFile>;
  skippedLinks: string[];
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
  private known = new Map<string, Known>();
  /** A file that an editor has once held must not seem deleted when the game stops naming it. */
  private readonly followed = new Set<string>();
  private readonly checker = new Checker();

  constructor(folder: string) {
    this.root = realpathSync(folder);
  }

  /** From now on, scans have this file even if it is none of the game's. */
  follow(path: string): void {
    this.followed.add(path);
  }

  scan(): Scan {
    recover(this.root);
    const files = new Map<string, Known>();
    const { listing, skippedLinks } = listFiles(this.root, (path, entry) => {
      const known = about(path, () => this.read(path, entry));
      if (known) files.set(path, known);
      return known?.file;
    });
    readProject(listing, {
      kept: this.followed,
      named: (read) => this.checker.check(read).named,
    });
    this.known = files;
    for (const path of files.keys()) this.follow(path);
    const lines = [...files].map(([path, { hash }]) => `${hash} ${path}`).concat(skippedLinks);
    return { files, skippedLinks, stamp: hashBytes(lines.sort().join('\n')) };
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

  private read(path: string, entry: Entry): Known | undefined {
    const known = this.known.get(path);
    if (known?.signature === signatureOf(entry)) return known;
    const bytes = unlessGone(() => readFileSync(entry.real));
    if (!bytes) return undefined;
    const hash = hashBytes(bytes);
    const isSettled = Date.now() - entry.stats.ctimeMs > CLOCK_GRAIN_MS;
    return {
      bytes,
      hash,
      file: known?.hash === hash ? known.file : fileFromBytes(path, bytes),
      signature: isSettled ? signatureOf(entry) : undefined,
    };
  }
}
