// What the editor keeps with a folder that is no part of its game: snapshots, saves and scores.
import type { Snapshot } from './database';
import type { SavedGame, Score, Written } from './save-store';

/** Its `contents` are pairs of a path and a key. It names no project, so the folder can move. */
export type WireSnapshot = Omit<Snapshot, 'project' | 'contents'> & {
  contents: [path: string, key: string][];
};

/** Each a key, with a file's content in base64. */
export type WireContents = [key: string, content: string][];

/** Made as `FolderCalls` are. */
export interface LocalDataCalls {
  saves(request: object): { saves: SavedGame[] };
  scores(request: object): { scores: Score[] };
  save(request: { record: SavedGame }): { written: Written };
  finish(request: { record: Score }): { written: Written };
  deleteSave(request: { id: string }): object;

  snapshots(request: object): { snapshots: WireSnapshot[] };
  /** Keeps the contents, and the snapshot too once none of its contents is `missing`. */
  putSnapshot(request: { snapshot: WireSnapshot; contents: WireContents }): { missing: string[] };
  contents(request: { keys: string[] }): { contents: WireContents };
  deleteSnapshots(request: { ids: string[] }): object;
}
