// The projects in this browser, and the samples that ship with the editor.
import samples from 'virtual:samples';
import type { Files } from '../content/files';
import { isStarter } from '../project/samples';
import { fromBase64 } from '../model/base64';
import { LibraryError, openDatabase } from '../storage/database';
import { deletePlayData, dexieSaveStore } from '../storage/dexie-save-store';
import { folderSaveStore } from '../storage/folder-save-store';
import { FolderSnapshotStore } from '../storage/folder-snapshot-store';
import { folderCaller, folderStore } from '../storage/folder-store';
import { journaledSaveStore } from '../storage/journaled-save-store';
import { ProjectLibrary } from '../storage/project-library';
import type { ProjectStore } from '../storage/project-store';
import type { SaveStore } from '../storage/save-store';
import { BrowserSnapshotStore, type SnapshotStore } from '../storage/snapshot-store';
import { fromZip } from '../storage/zip';
import { folderTicket, isFolder } from './open-folder';

const database = openDatabase();

export const library = new ProjectLibrary(database);

const token = (): string => folderTicket()?.token ?? '';

export const storeOf = (id: string): ProjectStore =>
  isFolder(id) ? folderStore(id, token) : library.store(id);

export function snapshotStoreOf(id: string): SnapshotStore {
  const snapshotStore = new BrowserSnapshotStore(database, id);
  return isFolder(id)
    ? new FolderSnapshotStore(folderCaller(id, token), snapshotStore, id)
    : snapshotStore;
}

export function saveStoreOf(id: string): SaveStore {
  const inBrowser = dexieSaveStore(id);
  const store = isFolder(id)
    ? folderSaveStore(folderCaller(id, token), { ...inBrowser, clear: () => deletePlayData(id) })
    : inBrowser;
  return journaledSaveStore(store, id);
}

const SAMPLE_PREFIX = 'sample-';

export const sampleId = (name: string): string => SAMPLE_PREFIX + name;

export const isSample = (id: string): boolean => id.startsWith(SAMPLE_PREFIX);

const FIRST_SAMPLE = 'deep-delve';

/** The ids of the sample games. */
export const SAMPLES = Object.keys(samples)
  .filter((name) => !isStarter(name))
  .sort((a, b) => Number(b === FIRST_SAMPLE) - Number(a === FIRST_SAMPLE))
  .map(sampleId);

/** The files of a project or a sample. */
export async function filesOf(id: string): Promise<Files> {
  if (!isSample(id)) return (await storeOf(id).load()).files;
  const load = samples[id.slice(SAMPLE_PREFIX.length)];
  if (!load) throw new LibraryError('There is no such sample.');
  return fromZip(fromBase64((await load()).default));
}
