// The projects in this browser, and the samples that ship with the editor.
import samples from 'virtual:samples';
import type { Files } from '../content/files';
import { isStarter } from '../project/samples';
import { fromBase64 } from '../model/base64';
import { LibraryError, openDatabase } from '../storage/database';
import { dexieSaveStore } from '../storage/dexie-save-store';
import { folderStore } from '../storage/folder-store';
import { journaledSaveStore } from '../storage/journaled-save-store';
import { ProjectLibrary } from '../storage/project-library';
import type { ProjectStore } from '../storage/project-store';
import type { SaveStore } from '../storage/save-store';
import { SnapshotShelf } from '../storage/snapshot-shelf';
import { fromZip } from '../storage/zip';
import { folderTicket, isFolder } from './open-folder';

const database = openDatabase();

export const library = new ProjectLibrary(database);

export const storeOf = (id: string): ProjectStore =>
  isFolder(id) ? folderStore(id, () => folderTicket()?.token ?? '') : library.store(id);

export const shelfOf = (id: string): SnapshotShelf => new SnapshotShelf(database, id);

export const saveStoreOf = (id: string): SaveStore => journaledSaveStore(dexieSaveStore(id), id);

const SAMPLE_PREFIX = 'sample-';

export const sampleId = (name: string): string => SAMPLE_PREFIX + name;

export const isSample = (id: string): boolean => id.startsWith(SAMPLE_PREFIX);

/** The ids of the sample games. */
export const SAMPLES = Object.keys(samples)
  .filter((name) => !isStarter(name))
  .map(sampleId);

/** The files of a project or a sample. */
export async function filesOf(id: string): Promise<Files> {
  if (!isSample(id)) return (await storeOf(id).load()).files;
  const load = samples[id.slice(SAMPLE_PREFIX.length)];
  if (!load) throw new LibraryError('There is no such sample.');
  return fromZip(fromBase64((await load()).default));
}
