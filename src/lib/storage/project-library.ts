// The projects that this browser keeps.
import { Dexie } from 'dexie';
import { changedPaths, type Files } from '../content/files';
import { atomically, DAY_MS, LibraryError, newId } from './database';
import type { Database, ProjectRecord } from './database';
import type { Commit, Loaded, ProjectStore, Revisions, Version, Write } from './project-store';

const RECORD_FORMAT = 1;

export const DAYS_KEPT_DELETED = 30;

const channelOf = (id: string) => new BroadcastChannel(`delvewright-project-${id}`);

/** Tells the other tabs that have the project open. */
function announce(id: string, sender = ''): void {
  const channel = channelOf(id);
  channel.postMessage(sender);
  channel.close();
}

export class ProjectLibrary {
  /** New projects that could not be stored. They can be edited, and each save tries again. */
  private readonly unstored = new Map<string, Files>();

  constructor(private readonly database: Database) {}

  /** The most lately changed first, deleted ones included. */
  async list(): Promise<ProjectRecord[]> {
    const records = await this.atomically(() => this.database.projects.toArray());
    return records.sort((a, b) => b.changedAt - a.changedAt);
  }

  /** Returns the new project's id. */
  async create(files: Files, id = newId()): Promise<string> {
    await this.atomically(async () => {
      const record = { id, format: RECORD_FORMAT, revision: 0, changedAt: Date.now() };
      await this.database.projects.add(record);
      await this.database.files.bulkAdd(
        [...files].map(([path, file]) => ({ project: id, path, revision: 0, file })),
      );
    });
    return id;
  }

  /** As `create`, but where storage fails the project can be opened all the same. */
  async createOrHold(files: Files): Promise<string> {
    const id = newId();
    await this.create(files, id).catch(() => this.unstored.set(id, files));
    return id;
  }

  /** Moves a project to the recently deleted, or back. */
  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    const deletedAt = isDeleted ? Date.now() : undefined;
    await this.atomically(() => this.database.projects.update(id, { deletedAt }));
    announce(id);
  }

  /** The deleted projects that have been kept for long enough. */
  async expired(now = Date.now()): Promise<string[]> {
    const isExpired = ({ deletedAt = now }: ProjectRecord) =>
      now - deletedAt > DAYS_KEPT_DELETED * DAY_MS;
    return (await this.list()).filter(isExpired).map(({ id }) => id);
  }

  /** Removes a project and its snapshots for good. */
  erase(id: string): Promise<void> {
    const { projects, files, snapshots, contents } = this.database;
    return this.atomically(async () => {
      for (const table of [files, snapshots, contents]) await table.where({ project: id }).delete();
      await projects.delete(id);
    });
  }

  store(id: string): ProjectStore {
    const self = newId();
    return {
      load: async () => {
        const files = this.unstored.get(id);
        return files ? { files: new Map(files), revisions: new Map() } : this.load(id);
      },
      changesSince: async (known) => (this.unstored.has(id) ? [] : this.changesSince(id, known)),
      commit: async (writes) => {
        const commit = await this.commit(id, writes);
        this.unstored.delete(id);
        announce(id, self);
        return commit;
      },
      watch(listener) {
        const channel = channelOf(id);
        channel.onmessage = ({ data }) => data !== self && listener();
        return () => channel.close();
      },
    };
  }

  private atomically<T>(work: () => Promise<T>): Promise<T> {
    return atomically(this.database, work);
  }

  private async recordOf(id: string, { evenDeleted = false } = {}): Promise<ProjectRecord> {
    const record = await this.database.projects.get(id);
    if (!record)
      throw new LibraryError('This project is not in this browser. It may have been deleted.');
    if (record.format > RECORD_FORMAT)
      throw new LibraryError('A newer Delvewright saved this project.');
    if (record.deletedAt !== undefined && !evenDeleted)
      throw new LibraryError('This project was deleted. The home page can bring it back.');
    return record;
  }

  private load(id: string): Promise<Loaded> {
    return this.atomically(async () => {
      await this.recordOf(id, { evenDeleted: true });
      const records = await this.database.files.where({ project: id }).toArray();
      return {
        files: new Map(records.map(({ path, file }) => [path, file])),
        revisions: new Map(records.map(({ path, revision }) => [path, revision])),
      };
    });
  }

  private changesSince(project: string, known: Revisions): Promise<Version[]> {
    const { files } = this.database;
    return this.atomically(async () => {
      await this.recordOf(project);
      const keys = (await files
        .where('[project+path+revision]')
        .between([project], [project, Dexie.maxKey])
        .keys()) as unknown as [string, string, number][];
      const paths = changedPaths(
        known,
        new Map(keys.map(([, path, revision]) => [path, revision])),
      );
      const records = await files.bulkGet(paths.map((path) => [project, path]));
      return paths.map((path, index) => ({ ...records[index], path }));
    });
  }

  private commit(project: string, writes: readonly Write[]): Promise<Commit> {
    const { projects, files } = this.database;
    return this.atomically(async () => {
      const record = this.unstored.has(project)
        ? { id: project, format: RECORD_FORMAT, revision: 0 }
        : await this.recordOf(project);
      const current = await files.bulkGet(writes.map(({ path }) => [project, path]));
      const stale = writes.filter(({ base }, index) => current[index]?.revision !== base);
      if (stale.length > 0) return { conflicts: stale.map(({ path }) => path) };

      const revision = record.revision + 1;
      await Promise.all([
        projects.put({ ...record, revision, changedAt: Date.now() }),
        ...writes.map(({ path, file }) =>
          file ? files.put({ project, path, revision, file }) : files.delete([project, path]),
        ),
      ]);
      return { revisions: new Map(writes.map(({ path }) => [path, revision])) };
    });
  }
}
