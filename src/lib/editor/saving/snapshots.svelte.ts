import type { Files } from '../../content/files';
import type { Snapshot } from '../../storage/database';
import type { SnapshotStore } from '../../storage/snapshot-store';

const MINUTE_MS = 60_000;

/** The most work that lies between two snapshots. */
const INTERVAL_MS = 5 * MINUTE_MS;

/** An open project's snapshots, and when to take the automatic ones. */
export class Snapshots {
  readonly snapshotStore: SnapshotStore;
  readonly #files: () => Files;
  readonly #onfail: (reason: string) => void;
  #all = $state.raw<Snapshot[]>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastAt = 0;

  constructor(snapshotStore: SnapshotStore, files: () => Files, onfail: (reason: string) => void) {
    this.snapshotStore = snapshotStore;
    this.#files = files;
    this.#onfail = onfail;
  }

  /** Newest first; missing until they have been read. */
  get all(): Snapshot[] | undefined {
    return this.#all;
  }

  /** Runs `work` on the store. Gives nothing if that fails, which is then reported. */
  async use<T>(work: (snapshotStore: SnapshotStore) => Promise<T>): Promise<T | undefined> {
    try {
      const result = await work(this.snapshotStore);
      this.#all = await this.snapshotStore.list();
      return result;
    } catch (error) {
      this.#all ??= [];
      this.#onfail((error as Error).message);
    }
  }

  take(
    label: string,
    { files = this.#files(), isNamed = false } = {},
  ): Promise<Snapshot | undefined> {
    this.#lastAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.use((snapshotStore) => snapshotStore.take(files, label, { isNamed }));
  }

  edited(): void {
    this.#timer ??= setTimeout(() => this.take('While editing'), INTERVAL_MS);
  }

  /** Keeps the edits that no snapshot has yet, if there are any. */
  catchUp(label: string): void {
    if (this.#timer !== undefined) void this.take(label);
  }

  /** Such changes may come with every key that is pressed elsewhere, so not each gets a snapshot. */
  beforeOutsideChange(): void {
    const isDue = this.#timer !== undefined || Date.now() - this.#lastAt > MINUTE_MS;
    if (isDue) void this.take('Before a change from outside');
  }
}
