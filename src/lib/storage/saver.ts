import type { Files } from '../content/files';
import type { Loaded, ProjectStore, Write } from './project-store';

export type SaveStatus =
  | { state: 'saved' | 'saving' }
  | { state: 'failed'; reason: string }
  /** Someone else, such as another tab, saved these files first. */
  | { state: 'conflict'; paths: string[] };

/** Keeps a store up to date with the latest files that it was given, one commit at a time. */
export class Saver {
  private saved: Files;
  private latest: Files;
  private readonly revisions: Map<string, number | undefined>;
  private conflicts = new Map<string, number | undefined>();
  private running: Promise<void> | undefined;

  constructor(
    private readonly store: ProjectStore,
    loaded: Loaded,
    private readonly report: (status: SaveStatus) => void,
  ) {
    this.saved = this.latest = loaded.files;
    this.revisions = new Map(loaded.revisions);
  }

  /** Settles once these files are saved, or could not be. Nothing is given up: a later call retries. */
  save(files: Files = this.latest): Promise<void> {
    this.latest = files;
    return (this.running ??= this.run());
  }

  /** After a conflict, saves over what the other side saved. */
  overwrite(): Promise<void> {
    for (const [path, revision] of this.conflicts) this.revisions.set(path, revision);
    return this.save();
  }

  private writesFor(files: Files): Write[] {
    return [...new Set([...files.keys(), ...this.saved.keys()])]
      .filter((path) => files.get(path) !== this.saved.get(path))
      .map((path) => ({ path, file: files.get(path), base: this.revisions.get(path) }));
  }

  private async run(): Promise<void> {
    this.report({ state: 'saving' });
    let status: SaveStatus;
    do {
      status = await this.commit(this.latest).catch((error: Error): SaveStatus => ({
        state: 'failed',
        reason: error.message,
      }));
    } while (status.state === 'saved' && this.saved !== this.latest);
    this.running = undefined;
    this.report(status);
  }

  private async commit(files: Files): Promise<SaveStatus> {
    const writes = this.writesFor(files);
    if (writes.length > 0) {
      const result = await this.store.commit(writes);
      if ('conflicts' in result) {
        this.conflicts = result.conflicts;
        return { state: 'conflict', paths: [...result.conflicts.keys()] };
      }
      for (const { path, file } of writes) this.revisions.set(path, file && result.revision);
    }
    this.saved = files;
    return { state: 'saved' };
  }
}
