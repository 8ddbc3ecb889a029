import { changedPaths, type Files, type ProjectFile } from '../content/files';
import { hashText } from '../model/hash';
import { toBase64 } from '../model/base64';
import { atomically, DAY_MS, LibraryError, newId, type Database, type Snapshot } from './database';

const SNAPSHOT_FORMAT = 1;

/** Of the automatic snapshots, the latest few stay, and the first of each of the latest days. */
export const KEPT = { latest: 30, days: 30 };

const keys = new WeakMap<ProjectFile, string>();

/** The same for files that are the same. */
function keyOf(file: ProjectFile): string {
  if (!keys.has(file)) {
    const text =
      'text' in file ? `${file.encoding} ${file.bom} ${file.text}` : toBase64(file.bytes);
    keys.set(file, `${hashText(text)}-${text.length}`);
  }
  return keys.get(file)!;
}

export function surplus(newestFirst: Snapshot[]): Snapshot[] {
  const automatic = newestFirst.filter(({ isNamed }) => !isNamed);
  const firstOfDay = new Map(automatic.map((one) => [Math.floor(one.time / DAY_MS), one]));
  const daily = new Set([...firstOfDay.values()].slice(0, KEPT.days));
  return automatic.slice(KEPT.latest).filter((one) => !daily.has(one));
}

export interface TakeOptions {
  isNamed?: boolean;
  time?: number;
}

/** The earlier states of one project. */
export interface SnapshotStore {
  /** Newest first. */
  list(): Promise<Snapshot[]>;
  /** An automatic snapshot that would only repeat the latest is not taken. */
  take(files: Files, label: string, options?: TakeOptions): Promise<Snapshot>;
  filesOf(snapshot: Snapshot): Promise<Files>;
  /** A named snapshot is kept until it is deleted. */
  name(snapshot: Snapshot, label: string): Promise<void>;
  delete(snapshot: Snapshot): Promise<void>;
  /** Undoes `delete`. */
  putBack(snapshot: Snapshot, files: Files): Promise<void>;
}

/** The snapshot that comes after `latest`, which is `latest` itself if it would only repeat that. */
export function snapshotAfter(
  latest: Snapshot | undefined,
  { project, files, label }: { project: string; files: Files; label: string },
  { isNamed = false, time = Date.now() }: TakeOptions,
): Snapshot {
  const contents = new Map([...files].map(([path, file]) => [path, keyOf(file)]));
  if (!isNamed && latest && changedPaths(latest.contents, contents).length === 0) return latest;
  // Two that are taken in one instant still have an order.
  const at = time === latest?.time ? time + 1 : time;
  return { id: newId(), project, format: SNAPSHOT_FORMAT, time: at, label, isNamed, contents };
}

export function refuseNewer({ format }: Snapshot): void {
  if (format > SNAPSHOT_FORMAT) throw new LibraryError('A newer Delvewright took this snapshot.');
}

/** The snapshots that the browser keeps. */
export class BrowserSnapshotStore implements SnapshotStore {
  constructor(
    private readonly database: Database,
    private readonly project: string,
  ) {}

  list(): Promise<Snapshot[]> {
    return atomically(this.database, () => this.all());
  }

  take(files: Files, label: string, options: TakeOptions = {}): Promise<Snapshot> {
    const { database, project } = this;
    const taken = { time: Date.now(), ...options };
    return atomically(database, async () => {
      const [latest] = await this.all();
      const snapshot = snapshotAfter(latest, { project, files, label }, taken);
      if (snapshot === latest) return latest;
      await this.add(snapshot, files);
      await this.discard(surplus(await this.all()));
      return snapshot;
    });
  }

  async filesOf(snapshot: Snapshot): Promise<Files> {
    refuseNewer(snapshot);
    const { contents } = snapshot;
    const records = await atomically(this.database, () =>
      this.database.contents.bulkGet([...contents.values()].map((key) => [this.project, key])),
    );
    if (records.includes(undefined)) throw new LibraryError('This snapshot has been deleted.');
    return new Map([...contents.keys()].map((path, index) => [path, records[index]!.file]));
  }

  async name({ id }: Snapshot, label: string): Promise<void> {
    await atomically(this.database, () =>
      this.database.snapshots.update(id, { label, isNamed: true }),
    );
  }

  delete(snapshot: Snapshot): Promise<void> {
    return atomically(this.database, () => this.discard([snapshot]));
  }

  putBack(snapshot: Snapshot, files: Files): Promise<void> {
    return atomically(this.database, () => this.add(snapshot, files));
  }

  private async add(snapshot: Snapshot, files: Files): Promise<void> {
    const { database, project } = this;
    const stored = new Set(await this.storedKeys());
    const fresh = [...files.values()].filter((file) => !stored.has(keyOf(file)));
    await database.contents.bulkPut(fresh.map((file) => ({ project, key: keyOf(file), file })));
    await database.snapshots.put(snapshot);
  }

  private async all(): Promise<Snapshot[]> {
    const snapshots = await this.database.snapshots.where({ project: this.project }).toArray();
    return snapshots.sort((a, b) => b.time - a.time);
  }

  private async storedKeys(): Promise<string[]> {
    const pairs = await this.database.contents.where({ project: this.project }).primaryKeys();
    return pairs.map(([, key]) => key);
  }

  private async discard(snapshots: Snapshot[]): Promise<void> {
    if (snapshots.length === 0) return;
    await this.database.snapshots.bulkDelete(snapshots.map(({ id }) => id));
    const used = new Set((await this.all()).flatMap(({ contents }) => [...contents.values()]));
    const unused = (await this.storedKeys()).filter((key) => !used.has(key));
    await this.database.contents.bulkDelete(unused.map((key) => [this.project, key]));
  }
}
