import type { ProjectFile } from '../content/files';

/** Tells one state of a file from another: a count in the browser, a hash on disk. */
export type Revision = number | string;

export type Revisions = ReadonlyMap<string, Revision>;

export interface Write {
  path: string;
  /** Missing to delete the file. */
  file: ProjectFile | undefined;
  /** The revision that this write builds on; missing for a file that was not there. */
  base: Revision | undefined;
}

/** A file as the store has it now. Both parts are missing if it was deleted. */
export interface Version {
  path: string;
  file?: ProjectFile;
  revision?: Revision;
}

/** Either everything was written, or nothing was since someone else changed a file first. */
export type Commit = { revisions: Revisions } | { conflicts: string[] };

export interface Loaded {
  files: Map<string, ProjectFile>;
  /** A file without one has not been stored yet. */
  revisions: Map<string, Revision>;
  /** The folder on disk, unless the project is kept in the browser. */
  folder?: string;
  /** Its symbolic links that were not followed, since they lead out of it. */
  skippedLinks?: string[];
}

/** Where one project is kept. The message of a rejection is for the user. */
export interface ProjectStore {
  load(): Promise<Loaded>;
  commit(writes: readonly Write[]): Promise<Commit>;
  changesSince(known: Revisions): Promise<Version[]>;
  /** Calls `listener` when someone else may have changed the project. Returns the way to stop. */
  watch(listener: () => void): () => void;
}
