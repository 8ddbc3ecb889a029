import { tiledProject } from '../../project/tiled-project';
import { toZip } from '../../storage/zip';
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
