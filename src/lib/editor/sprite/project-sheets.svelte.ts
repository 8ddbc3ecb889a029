import { Sheets } from '../../render/sheets';
import { icons } from '../icons.svelte';
import type { Workspace } from '../workspace/workspace.svelte';

/** Call as a workspace opens: everything in it is then drawn with its sprites. */
export function drawWithSheetsOf(workspace: Workspace): void {
  let shown: unknown[] = [];
  $effect(() => {
    const { content, bundle } = workspace.checked;
    const sources = [
      ...Object.entries(content.sprites),
      ...Object.entries(bundle.assets ?? {}),
    ].flat();
    if (sources.length === shown.length && sources.every((one, index) => one === shown[index]))
      return;
    shown = sources;
    const sheets = new Sheets(content.sprites, bundle.assets);
    void sheets.ready.then(() => shown === sources && (icons.sheets = sheets));
  });
  $effect(() => () => ((shown = []), (icons.sheets = new Sheets())));
}
