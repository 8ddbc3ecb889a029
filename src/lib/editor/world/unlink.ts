import { counted } from '../../text/grammar';
import { saveMaps } from '../map/map-file';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { exitsTo, unlinked } from './exits';

/** Takes away the exits of one level that lead to another, as one step of the history. */
export function unlink(project: ProjectState, from: string, to: string): void {
  const { catalog, content } = project.settle();
  const path = content.levels.find(({ id }) => id === from)?.map ?? '';
  const { resolved, play } = catalog.maps.get(path) ?? {};
  if (!resolved || !play) return;
  const waysIn = [...catalog.maps.values()].flatMap((one) =>
    one.play ? exitsTo(one.play, from) : [],
  );
  const map = unlinked(resolved, play, to, new Set(waysIn.map(({ written }) => `${written.at}`)));
  saveMaps(project, `Unlink ${from} from ${to}`, [[path, { map }]]);
  notify(`Removed ${counted(exitsTo(play, to).length, 'exit')} from ${from} to ${to}.`);
}
