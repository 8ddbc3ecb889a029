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

function surplus(newestFirst: Snapshot[]): Snapshot[] {
  const automatic = newestFirst.filter(({ isNamed }) => !isNamed);
  const firstOfDay = new Map(automatic.map((one) => [Math.floor(one.time / DAY_MS), one]));
  const daily = new Set([...firstOfDay.values()].slice(0, KEPT.days));
  return automatic.slice(KEPT.latest).filter((one) => !daily.has(one));
}

/** The earlier states of one project, whether that lives in the browser or in a folder. */
export class SnapshotShelf {
  constructor(
    private readonly database: Database,
    private readonly project: string,
  ) {}

  /** Newest first. */
  list(): Promise<Snapshot[]> {
    return atomically(this.database, () => this.all());
  }

  /** An automatic snapshot that would only repeat the latest is not taken. */
  take(
    files: Files,
    label: string,
    { isNamed = false, time = Date.now() } = {},
  ): Promise<Snapshot> {
    const { database, project } = this;
    const contents = new Map([...files].map(([path, file]) => [path, keyOf(file)]));
    return atomically(database, async () => {
      const [latest] = await this.all();
      if (!isNamed && latest && changedPaths(latest.contents, contents).length === 0) return latest;

      const format = SNAPSHOT_FORMAT;
      // Two that are taken in one instant still have an order.
      const at = time === latest?.time ? time + 1 : time;
      const snapshot = { id: newId(), project, format, time: at, label, isNamed, contents };
      await this.add(snapshot, files);
      await this.discard(surplus(await this.all()));
      return snapshot;
    });
  }

  async filesOf({ format, contents }: Snapshot): Promise<Files> {
    if (format > SNAPSHOT_FORMAT) throw new LibraryError('A newer Delvewright took this snapshot.');
    const records = await atomically(this.database, () =>
      this.database.contents.bulkGet([...contents.values()].map((key) => [this.project, key])),
    );
    if (records.includes(undefined)) throw new LibraryError('This snapshot has been deleted.');
    return new Map([...contents.keys()].map((path, index) => [path, records[index]!.file]));
  }

  /** A named snapshot is kept until it is deleted. */
  async name({ id }: Snapshot, label: string): Promise<void> {
    await atomically(this.database, () =>
      this.database.snapshots.update(id, { label, isNamed: true }),
    );
  }

  delete(snapshot: Snapshot): Promise<void> {
    return atomically(this.database, () => this.discard([snapshot]));
  }

  /** Undoes `delete`. */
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
