// The projects that this browser keeps.
import { Dexie, type Table } from 'dexie';
import type { Files, ProjectFile } from '../content/files';
import type { Commit, Loaded, ProjectStore, Write } from './project-store';

const RECORD_FORMAT = 1;

export interface ProjectRecord {
  id: string;
  format: number;
  /** Counts commits. */
  revision: number;
  /** Milliseconds since 1970. */
  changedAt: number;
}

interface FileRecord {
  project: string;
  path: string;
  revision: number;
  file: ProjectFile;
}

/** Its message is for the user. */
export class LibraryError extends Error {}

export class ProjectLibrary {
  private readonly database: Dexie;
  private readonly projects: Table<ProjectRecord, string>;
  private readonly files: Table<FileRecord, [string, string]>;

  constructor(name = 'delvewright-projects') {
    this.database = new Dexie(name);
    this.database.version(1).stores({ projects: 'id', files: '[project+path], project' });
    this.projects = this.database.table('projects');
    this.files = this.database.table('files');
  }

  /** The most lately changed first. */
  async list(): Promise<ProjectRecord[]> {
    return (await this.projects.toArray()).sort((a, b) => b.changedAt - a.changedAt);
  }

  /** Returns the new project's id. */
  create(files: Files): Promise<string> {
    const id = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
    return this.atomically(async () => {
      await this.projects.add({ id, format: RECORD_FORMAT, revision: 0, changedAt: Date.now() });
      await this.files.bulkAdd(
        [...files].map(([path, file]) => ({ project: id, path, revision: 0, file })),
      );
      return id;
    });
  }

  delete(id: string): Promise<void> {
    return this.atomically(async () => {
      await this.files.where({ project: id }).delete();
      await this.projects.delete(id);
    });
  }

  store(id: string): ProjectStore {
    return { load: () => this.load(id), commit: (writes) => this.commit(id, writes) };
  }

  private atomically<T>(work: () => Promise<T>): Promise<T> {
    return this.database.transaction('rw', this.projects, this.files, work);
  }

  private async recordOf(id: string): Promise<ProjectRecord> {
    const record = await this.projects.get(id);
    if (!record)
      throw new LibraryError('This project is not in this browser. It may have been deleted.');
    if (record.format > RECORD_FORMAT)
      throw new LibraryError('A newer Delvewright saved this project.');
    return record;
  }

  private load(id: string): Promise<Loaded> {
    return this.atomically(async () => {
      await this.recordOf(id);
      const records = await this.files.where({ project: id }).toArray();
      return {
        files: new Map(records.map(({ path, file }) => [path, file])),
        revisions: new Map(records.map(({ path, revision }) => [path, revision])),
      };
    });
  }

  private commit(project: string, writes: readonly Write[]): Promise<Commit> {
    return this.atomically(async () => {
      const record = await this.recordOf(project);
      const current = await this.files.bulkGet(writes.map(({ path }) => [project, path]));
      const conflicts = writes.flatMap(({ path, base }, index) =>
        current[index]?.revision === base ? [] : [[path, current[index]?.revision] as const],
      );
      if (conflicts.length > 0) return { conflicts: new Map(conflicts) };

      const revision = record.revision + 1;
      await Promise.all([
        this.projects.put({ ...record, revision, changedAt: Date.now() }),
        ...writes.map(({ path, file }) =>
          file
            ? this.files.put({ project, path, revision, file })
            : this.files.delete([project, path]),
        ),
      ]);
      return { revision };
    });
  }
}
