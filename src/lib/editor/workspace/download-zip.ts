import { toZip } from '../../storage/zip';
import { download, fileStem } from '../ui/download';
import type { Workspace } from './workspace.svelte';

export function downloadZip(workspace: Workspace): void {
  workspace.settle();
  download(`${fileStem(workspace.title)}.zip`, toZip(workspace.files));
}
