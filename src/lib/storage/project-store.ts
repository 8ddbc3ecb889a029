import type { ProjectFile } from '../content/files';

export interface Write {
  path: string;
  /** Missing to delete the file. */
  file: ProjectFile | undefined;
  /** The revision that this write builds on; missing for a file that was not there. */
  base: number | undefined;
}

/** Either everything was written, with one new revision, or nothing was. */
export type Commit = { revision: number } | { conflicts: Map<string, number | undefined> };

export interface Loaded {
  files: Map<string, ProjectFile>;
  revisions: Map<string, number>;
}

/** Where one project is kept. */
export interface ProjectStore {
  load(): Promise<Loaded>;
  commit(writes: readonly Write[]): Promise<Commit>;
}
