import { isError } from '../../content/problem';
import { own } from '../../model/data';
import { gamePage, iconsFor } from '../../player/page';
import { tiledProject } from '../../project/tiled-project';
import { toZip } from '../../storage/zip';
import { icons } from '../icons.svelte';
import { download, fileStem } from '../ui/download';
import { notify } from '../ui/notices.svelte';
import type { Workspace } from './workspace.svelte';

export function downloadZip(workspace: Workspace): void {
  workspace.settle();
  download(`${fileStem(workspace.title)}.zip`, toZip(workspace.files));
}

export function downloadTiledProject(workspace: Workspace): void {
  const { catalog } = workspace.settle();
  const text = tiledProject((target) => catalog.idsOf(target));
  download(`${fileStem(workspace.title)}.tiled-project`, text);
  notify("Put it beside game.yaml and open it in Tiled, to pick this game's things from lists.");
}

export async function downloadGame(workspace: Workspace): Promise<void> {
  const { bundle, problems } = workspace.settle();
  if (problems.some(isError))
    return notify('Mend the errors under Problems before exporting.', 'error');
  const [{ default: script }, paths] = await Promise.all([import('virtual:player'), icons.load()]);
  const page = gamePage(script, {
    bundle,
    icons: iconsFor(bundle, {}, (name) => own(paths, name)),
    preset: {},
  });
  download(`${fileStem(workspace.title)}.html`, page);
}
