import { Sheets } from '../../render/sheets';
import { icons } from '../icons.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';

/** Call as a workspace opens: everything in it is then drawn with its sprites. */
export function drawWithSheetsOf(project: ProjectState): void {
  let shown: unknown[] = [];
  $effect(() => {
    const { content, bundle } = project.checked;
    const sources = [
      ...Object.entries(content.sprites),
      ...Object.entries(bundle.assets ?? {}),
      ...Object.entries(bundle.atlases ?? {}),
    ].flat();
    if (sources.length === shown.length && sources.every((one, index) => one === shown[index]))
      return;
    shown = sources;
    const sheets = new Sheets(content.sprites, bundle);
    void sheets.ready.then(() => shown === sources && (icons.sheets = sheets));
  });
  $effect(() => () => ((shown = []), (icons.sheets = new Sheets())));
}
