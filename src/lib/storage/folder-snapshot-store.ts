import { bytesOf, fileFromBytes, type Files } from '../content/files';
import { fromBase64, toBase64 } from '../model/base64';
import { LibraryError, type Snapshot } from './database';
import type { Caller } from './folder-store';
import { oneAtATime } from './in-turn';
import type { LocalDataCalls, WireContents } from './local-data';
import { refuseNewer, snapshotAfter, surplus } from './snapshot-store';
import type { SnapshotStore, TakeOptions } from './snapshot-store';

/** No more is added to a request that holds this much. */
const BATCH_BYTES = 16 * 1024 * 1024;

/**
 * The snapshots that are kept with a folder. One that the folder cannot take, as when its disk is
 * full or its server has stopped, waits in the browser. Whatever is there is moved when it can be.
 */
export class FolderSnapshotStore implements SnapshotStore {
  private readonly inTurn = oneAtATime();
  /** As last heard, to go on listing them while the server does not answer. */
  private known: Snapshot[] = [];

  constructor(
    private readonly call: Caller<LocalDataCalls>,
    private readonly browser: SnapshotStore,
    private readonly project: string,
  ) {}

  list(): Promise<Snapshot[]> {
    return this.inTurn(async () => {
      await this.carryOver().catch(() => {});
      await this.inFolder().catch(() => {});
      const all = [...this.known, ...(await this.inBrowser())];
      return [...new Map(all.map((one) => [one.id, one])).values()].sort((a, b) => b.time - a.time);
    });
  }

  take(files: Files, label: string, options: TakeOptions = {}): Promise<Snapshot> {
    const taken = { time: Date.now(), ...options };
    return this.inTurn(async () => {
      try {
        await this.carryOver();
        const [latest] = await this.inFolder();
        const snapshot = snapshotAfter(latest, { project: this.project, files, label }, taken);
        if (snapshot === latest) return latest;
        await this.put(snapshot, files);
        await this.discard(surplus([snapshot, ...this.known]));
        return snapshot;
      } catch {
        return this.browser.take(files, label, taken);
      }
    });
  }

  filesOf(snapshot: Snapshot): Promise<Files> {
    return this.inTurn(async () => {
      refuseNewer(snapshot);
      if (await this.isInBrowser(snapshot)) return this.browser.filesOf(snapshot);
      const keys = [...new Set(snapshot.contents.values())];
      const stored = new Map((await this.call('contents', { keys })).contents);
      return new Map(
        [...snapshot.contents].map(([path, key]) => {
          const content = stored.get(key);
          if (content === undefined) throw new LibraryError('This snapshot has been deleted.');
          return [path, fileFromBytes(path, fromBase64(content))];
        }),
      );
    });
  }

  name(snapshot: Snapshot, label: string): Promise<void> {
    return this.inTurn(async () => {
      if (await this.isInBrowser(snapshot)) return this.browser.name(snapshot, label);
      await this.put({ ...snapshot, label, isNamed: true }, new Map());
    });
  }

  delete(snapshot: Snapshot): Promise<void> {
    return this.inTurn(async () =>
      (await this.isInBrowser(snapshot)) ? this.browser.delete(snapshot) : this.discard([snapshot]),
    );
  }

  putBack(snapshot: Snapshot, files: Files): Promise<void> {
    return this.inTurn(() =>
      this.put(snapshot, files).catch(() => this.browser.putBack(snapshot, files)),
    );
  }

  private async inFolder(): Promise<Snapshot[]> {
    const { snapshots } = await this.call('snapshots', {});
    this.known = snapshots
      .map((one) => ({ ...one, project: this.project, contents: new Map(one.contents) }))
      .sort((a, b) => b.time - a.time);
    return this.known;
  }

  /** The folder's are of use even where the browser's storage is refused. */
  private inBrowser(): Promise<Snapshot[]> {
    return this.browser.list().catch(() => []);
  }

  private async isInBrowser({ id }: Snapshot): Promise<boolean> {
    return (await this.inBrowser()).some((one) => one.id === id);
  }

  private async carryOver(): Promise<void> {
    for (const snapshot of await this.inBrowser()) {
      // One that this release cannot read stays where it is.
      const files = await this.browser.filesOf(snapshot).catch(() => undefined);
      if (!files) continue;
      await this.put(snapshot, files);
      await this.browser.delete(snapshot);
    }
  }

  /** Sends only the contents that the folder lacks. */
  private async put(snapshot: Snapshot, files: Files): Promise<void> {
    const { id, format, time, label, isNamed } = snapshot;
    const wire = { id, format, time, label, isNamed, contents: [...snapshot.contents] };
    const byKey = new Map(wire.contents.map(([path, key]) => [key, files.get(path)]));
    for (let contents: WireContents = []; ;) {
      const { missing } = await this.call('putSnapshot', { snapshot: wire, contents });
      if (missing.length === 0) return;
      contents = [];
      let size = 0;
      for (const key of missing) {
        const file = byKey.get(key);
        if (!file) throw new LibraryError('This snapshot has been deleted.');
        const bytes = bytesOf(file);
        contents.push([key, toBase64(bytes)]);
        if ((size += bytes.length) > BATCH_BYTES) break;
      }
    }
  }

  private async discard(snapshots: Snapshot[]): Promise<void> {
    if (snapshots.length > 0)
      await this.call('deleteSnapshots', { ids: snapshots.map(({ id }) => id) });
  }
}
