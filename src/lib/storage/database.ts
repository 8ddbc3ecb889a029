// The browser's database of projects and their snapshots.
import { Dexie, type Table } from 'dexie';
import type { ProjectFile } from '../content/files';
import { isNewer, NEWER_DATABASE } from './newer-database';

export interface ProjectRecord {
  id: string;
  format: number;
  /** Counts commits. */
  revision: number;
  /** In milliseconds since 1970, as are all times here. */
  changedAt: number;
  /** Set while it waits among the recently deleted. */
  deletedAt?: number;
}

export interface Snapshot {
  id: string;
  project: string;
  format: number;
  time: number;
  /** The user's name for it, or the occasion of an automatic one. */
  label: string;
  isNamed: boolean;
  /** By path, the key of each file's content. Snapshots share the contents that they have alike. */
  contents: Map<string, string>;
}

export type Database = Dexie & {
  projects: Table<ProjectRecord, string>;
  files: Table<
    { project: string; path: string; revision: number; file: ProjectFile },
    [string, string]
  >;
  snapshots: Table<Snapshot, string>;
  contents: Table<{ project: string; key: string; file: ProjectFile }, [string, string]>;
};

export function openDatabase(name = 'delvewright-projects'): Database {
  const database = new Dexie(name) as Database;
  database.version(1).stores({ projects: 'id', files: '[project+path], project' });
  database.version(2).stores({
    files: '[project+path], project, [project+path+revision]',
    snapshots: 'id, project',
    contents: '[project+key], project',
  });
  return database;
}

/** Its message is for the user. */
export class LibraryError extends Error {}

/** Runs `work` as one transaction, and words what the browser throws. */
export async function atomically<T>(database: Database, work: () => Promise<T>): Promise<T> {
  try {
    if (!database.isOpen() && (await isNewer(database))) throw new LibraryError(NEWER_DATABASE);
    // After a failure Dexie stays closed until it is told otherwise.
    if (database.hasFailed()) await database.open();
    return await database.transaction('rw', database.tables, work);
  } catch (error) {
    if (error instanceof LibraryError) throw error;
    const { name, message, inner } = error as Error & { inner?: Error };
    const isFull = /QuotaExceeded/.test(`${name} ${inner?.name} ${message}`);
    throw new LibraryError(
      isFull
        ? "This browser's storage is full."
        : `This browser refuses to store projects (${inner?.message ?? message}).`,
    );
  }
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);

export const DAY_MS = 24 * 60 * 60 * 1000;
