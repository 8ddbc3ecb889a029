// Making, opening and removing whole projects.
import { randomBytes } from '@noble/hashes/utils.js';
import { goto } from '$app/navigation';
import type { Files } from '../../content/files';
import { newerFormatIn } from '../../content/project-format';
import { projectIn } from '../../export/reopen';
import { withGameId } from '../../project/samples';
import type { ProjectRecord } from '../../storage/database';
import { deletePlayData } from '../../storage/dexie-save-store';
import { admitZip } from '../../storage/zip';
import { listOf } from '../../text/grammar';
import { progressOf } from '../first-steps/progress';
import { filesOf, isSample, library } from '../library';
import { notify } from '../ui/notices.svelte';
import { urlOfProject } from '../workspace/place';

/** Runs `work`, and says what went wrong if anything does. */
export async function attempt(what: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(`Could not ${what}. ${(error as Error).message}`, 'error');
  }
}

export const asNewGame = (files: Files): Files => withGameId(files, randomBytes(8));

const createProject = async (files: Files): Promise<void> =>
  goto(urlOfProject(await library.createOrHold(files)));

/** Opens with the checklist of first steps. */
export async function startProject(files: Files): Promise<void> {
  const id = await library.createOrHold(asNewGame(files));
  progressOf(id).value = [];
  await goto(urlOfProject(id));
}

/** A sample is copied first, so that it stays as it shipped. */
export const openInEditor = (id: string): Promise<void> =>
  attempt('open it', async () =>
    isSample(id) ? createProject(asNewGame(await filesOf(id))) : goto(urlOfProject(id)),
  );

/** A project's zip, or an exported game. */
export const importProject = (file: File): Promise<void> =>
  attempt(`import ${file.name}`, async () => {
    admitZip(file.size);
    const files = projectIn(file.name, new Uint8Array(await file.arrayBuffer()), (paths) =>
      notify(
        `Left out, as too large and unused by the game: ${listOf(paths.slice(0, 5), 'and')}${paths.length > 5 ? ', among others' : ''}.`,
      ),
    );
    const newer = newerFormatIn(files);
    if (newer) throw new Error(newer.message);
    await createProject(files);
  });

/** Calls `onchange` when it has gone, and again if it is brought back. */
export async function deleteProject(
  id: string,
  title: string,
  onchange?: () => void,
): Promise<void> {
  const setDeleted = (isDeleted: boolean) => library.setDeleted(id, isDeleted).then(onchange);
  await setDeleted(true);
  const run = () => attempt('bring it back', () => setDeleted(false));
  notify(`Deleted ${title}.`, 'plain', { label: 'Undo', run });
}

export async function eraseProject(id: string): Promise<void> {
  await library.erase(id);
  await deletePlayData(id);
}

/** The projects in this browser, after erasing those that were deleted long ago. */
export async function listProjects(): Promise<ProjectRecord[]> {
  for (const id of await library.expired()) await eraseProject(id);
  return library.list();
}
