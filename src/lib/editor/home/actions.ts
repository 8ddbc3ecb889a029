// Making, opening and removing whole projects.
import { randomBytes } from '@noble/hashes/utils.js';
import { goto } from '$app/navigation';
import { checkProject } from '../../content/checker';
import { isDataOnly } from '../../content/data-only';
import { isGameFile, type Files } from '../../content/files';
import { newerFormatIn } from '../../content/project-format';
import { projectIn } from '../../export/reopen';
import { baseName } from '../../project/documents';
import { withGameId } from '../../project/samples';
import type { ProjectRecord } from '../../storage/database';
import { deletePlayData } from '../../storage/dexie-save-store';
import { admitZip, projectFromZip, toZip } from '../../storage/zip';
import { someOf } from '../../text/grammar';
import { progressOf } from '../first-steps/progress';
import { namesIn, type Picked } from '../import/picked';
import { readPicked } from '../import/read-files';
import { filesOf, isSample, library } from '../library';
import { notify } from '../ui/notices.svelte';
import { urlOfProject } from '../workspace/place';
import { whenOpened } from '../workspace/when-opened';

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
  // Its steps lead to a play-test.
  if (!isDataOnly(checkProject(files).content)) progressOf(id).value = [];
  await goto(urlOfProject(id));
}

/** A sample is copied first, so that it stays as it shipped. */
export const openInEditor = (id: string): Promise<void> =>
  attempt('open it', async () =>
    isSample(id) ? createProject(asNewGame(await filesOf(id))) : goto(urlOfProject(id)),
  );

function tellLeftOut(paths: string[]): void {
  notify(`Left out, as too large and unused by the game: ${someOf(paths)}.`);
}

/** The project that some files are: its zip, its folder or an export. Nothing if they are only maps. */
async function projectAmong(picked: readonly Picked[]): Promise<Files | undefined> {
  const names = await namesIn(picked);
  const hasGame = names.some((name) => isGameFile(baseName(name)));
  if (!hasGame && names.some((name) => /\.(tm[xj]|json|ldtk|world|tiled-project)$/i.test(name)))
    return undefined;
  const [name, file] = picked.find(([path]) => /^[^/]*\.(zip|html?)$/i.test(path)) ?? [];
  if (name && file) {
    admitZip(file.size);
    return projectIn(name, new Uint8Array(await file.arrayBuffer()), tellLeftOut);
  }
  return hasGame ? projectFromZip(toZip(await readPicked(picked)), tellLeftOut) : undefined;
}

/** Opens a project or an exported game. Anything else goes to `onmaps`. */
export async function importPicked(
  picked: readonly Picked[],
  onmaps: (picked: readonly Picked[]) => void,
): Promise<void> {
  if (picked.length === 0) return;
  await attempt(`import ${picked[0]![0].split('/')[0]}`, async () => {
    const files = await projectAmong(picked);
    if (!files) return onmaps(picked);
    const newer = newerFormatIn(files);
    if (newer) throw new Error(newer.message);
    await createProject(files);
  });
}

/** Opens on its first map, with the game running beside it. */
export async function startImported(files: Files, map: string): Promise<void> {
  const id = await library.createOrHold(asNewGame(files));
  whenOpened.set(id, ({ panes, play }) => {
    panes.open({ type: 'file', path: map }, undefined, { replace: true });
    play.again();
  });
  await goto(urlOfProject(id));
}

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
