import { changedPaths, isSameFile, type Files, type ProjectFile } from '../content/files';
import { mergeFiles } from '../project/merge';
import type { Loaded, ProjectStore, Revision, Version, Write } from './project-store';

/** A file whose same lines were changed both here and elsewhere. A missing side was deleted. */
export interface Conflict {
  path: string;
  mine: ProjectFile | undefined;
  theirs: ProjectFile | undefined;
}

export type SaveStatus =
  | { state: 'saved' | 'saving' }
  /** `cutOff`: the store cannot be reached, but no edit is waiting for it. */
  | { state: 'failed' | 'cutOff'; reason: string }
  | { state: 'conflict'; conflicts: Conflict[] };

/** The open project. */
export interface Editor {
  files(): Files;
  /** Brings `files` up to date with any edit that is being held back. */
  settle(): void;
  /** Takes in what someone else has saved, merged with any edits of its own to other lines. */
  adopt(versions: readonly Version[]): void;
  report(status: SaveStatus): void;
}

const RETRY_MS = 1000;

/** Keeps an editor and a store in step, one exchange at a time. Neither overwrites the other. */
export class Saver {
  /** The files that the editor's own are built on, and their revisions in the store. */
  private readonly saved = new Map<string, ProjectFile>();
  private readonly revisions = new Map<string, Revision>();
  /** By path, the store's side of each conflict. */
  private readonly rivals = new Map<string, Version>();
  /** Writes whose answer never came, and which the store may or may not have made. */
  private unanswered: Write[] = [];
  private isBehind = false;
  private running: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private status: SaveStatus = { state: 'saved' };
  private isClosed = false;

  constructor(
    private readonly store: ProjectStore,
    { files, revisions }: Loaded,
    private readonly editor: Editor,
  ) {
    for (const [path, revision] of revisions)
      this.buildOn({ path, file: files.get(path), revision });
  }

  /** Follows what others save, until the returned function is called. */
  follow(): () => void {
    const stop = this.store.watch(() => void this.refresh());
    void this.refresh();
    return () => {
      this.isClosed = true;
      clearTimeout(this.retry);
      stop();
    };
  }

  /** Settles once the editor's files are saved, or could not be. A failure is tried again. */
  save(): Promise<void> {
    if (this.status.state === 'saved' && this.writes().length > 0) this.report({ state: 'saving' });
    // An undo may have ended a conflict.
    if (this.rivals.size > 0) this.isBehind = true;
    return (this.running ??= this.run());
  }

  /** Fetches what others have saved, then saves. */
  refresh(): Promise<void> {
    this.isBehind = true;
    return this.save();
  }

  /** Ends a conflict: whatever the editor now has at `path` will replace the other side's. */
  resolve(path: string): Promise<void> {
    const rival = this.rivals.get(path);
    if (rival) this.buildOn(rival);
    return this.save();
  }

  private report(status: SaveStatus): void {
    this.editor.report((this.status = status));
  }

  private buildOn({ path, file, revision }: Version): void {
    this.rivals.delete(path);
    if (file && revision !== undefined) {
      this.saved.set(path, file);
      this.revisions.set(path, revision);
    } else {
      this.saved.delete(path);
      this.revisions.delete(path);
    }
  }

  private writes(): Write[] {
    const files = this.editor.files();
    return changedPaths(this.saved, files, isSameFile).map((path) => ({
      path,
      file: files.get(path),
      base: this.revisions.get(path),
    }));
  }

  private async run(): Promise<void> {
    clearTimeout(this.retry);
    // Lets the edits of one moment gather, and `running` be set before it is cleared.
    await Promise.resolve();
    let reason: string | undefined;
    try {
      while (this.isBehind || (this.rivals.size === 0 && this.writes().length > 0)) {
        await (this.isBehind ? this.pull() : this.push());
      }
    } catch (error) {
      reason = (error as Error).message;
      this.isBehind = true;
      if (!this.isClosed) this.retry = setTimeout(() => void this.save(), RETRY_MS);
    }
    const status = this.statusAfter(reason);
    this.running = undefined;
    this.report(status);
  }

  private statusAfter(reason: string | undefined): SaveStatus {
    if (reason !== undefined) return { state: this.writes().length ? 'failed' : 'cutOff', reason };
    if (this.rivals.size === 0) return { state: 'saved' };
    const files = this.editor.files();
    const conflicts = [...this.rivals.values()].map(({ path, file }) => ({
      path,
      mine: files.get(path),
      theirs: file,
    }));
    return { state: 'conflict', conflicts };
  }

  private async push(): Promise<void> {
    const writes = this.writes();
    this.unanswered = writes;
    const result = await this.store.commit(writes);
    this.unanswered = [];
    if ('conflicts' in result) this.isBehind = true;
    else {
      for (const { path, file } of writes) {
        this.buildOn({ path, file, revision: result.revisions.get(path) });
      }
    }
  }

  private async pull(): Promise<void> {
    this.isBehind = false;
    const versions = await this.store.changesSince(this.revisions);
    if (versions.length > 0) this.editor.settle();
    const files = this.editor.files();
    const adopted: Version[] = [];
    this.rivals.clear();
    for (const version of versions) {
      const { path, file } = version;
      const mine = files.get(path);
      const base = this.saved.get(path);
      const sent = this.unanswered.find((write) => write.path === path);
      const isKnown = [mine, base, ...(sent ? [sent.file] : [])].some((one) =>
        isSameFile(one, file),
      );
      if (isKnown) {
        this.buildOn(version);
        continue;
      }
      const isUnedited = isSameFile(mine, base);
      const merged = isUnedited ? file : mergeFiles(base, mine, file);
      if (isUnedited || merged) {
        this.buildOn(version);
        adopted.push({ ...version, file: merged });
      } else this.rivals.set(path, version);
    }
    this.unanswered = [];
    if (adopted.length > 0) this.editor.adopt(adopted);
  }
}
