import { bakeFloor } from '../../content/maps/to-tiled';
import type { LevelMap } from '../../model/level-map';
import { unusedPath } from '../../project/names';
import { FLOOR_COUNT, TILES } from '../../render/dungeon-tiles';
import { writeMap } from '../../tiled';
import { BUILT_IN, builtInFiles } from '../map/actions';
import { notify } from '../ui/notices.svelte';
import type { Place } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';

const BUILT_IN_TILES = {
  tileset: BUILT_IN,
  floor: `${TILES.floor}-${TILES.floor + FLOOR_COUNT - 1}`,
  walls: 'Walls',
};

/** Saves a generated floor as a map of the project, and opens it. */
export function bake(workspace: Workspace, floor: LevelMap, name: string): void {
  const path = unusedPath(`maps/${name}.tmx`, [...workspace.files.keys()]);
  const [label, place] = [`Bake ${path}`, { type: 'file', path } satisfies Place];
  workspace.asOneStep(label, place, () => {
    const missing = floor.dressing?.tileset ? [] : builtInFiles(workspace);
    if (missing.length > 0) workspace.edit(label, missing);
    const project = { ...workspace.settle(), files: workspace.files };
    const map = bakeFloor(floor, project, { path, tiles: BUILT_IN_TILES });
    workspace.edit(label, [[path, writeMap(map, 'xml')]]);
  });
  workspace.open(place);
  notify(`Baked ${path}. The generator is as it was.`);
}
