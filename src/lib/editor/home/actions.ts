// Making, opening and removing whole projects.
import { goto } from '$app/navigation';
import type { Files } from '../../content/files';
import { deletePlayData } from '../../storage/dexie-save-store';
import { projectFromZip } from '../../storage/zip';
import { filesOf, isSample, library } from '../library';
import { notify } from '../ui/notices.svelte';
import { urlOf } from '../workspace/place';

/** Runs `work`, and says what went wrong if anything does. */
export async function attempt(what: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(`Could not ${what}. ${(error as Error).message}`, 'error');
  }
}

export const createProject = async (files: Files): Promise<void> =>
  goto(urlOf(await library.create(files)));

/** A sample is copied first, so that it stays as it shipped. */
export const openInEditor = (id: string): Promise<void> =>
  attempt('open it', async () =>
    isSample(id) ? createProject(await filesOf(id)) : goto(urlOf(id)),
  );

export const importZip = (file: File): Promise<void> =>
  attempt(`import ${file.name}`, async () =>
    createProject(projectFromZip(new Uint8Array(await file.arrayBuffer()))),
  );

export async function deleteProject(id: string): Promise<void> {
  await library.delete(id);
  await deletePlayData(id);
}
