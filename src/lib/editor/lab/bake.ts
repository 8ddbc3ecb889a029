import type { Checked } from '../../content/checker';
import type { Files } from '../../content/files';
import { bakeFloor } from '../../content/maps/to-tiled';
import type { LevelMap } from '../../model/level-map';
import { unusedPath } from '../../project/names';
import { writeMap, type TiledMap } from '../../tiled';
import { BUILT_IN, builtInFiles } from '../map/actions';
import { notify } from '../ui/notices.svelte';
import type { Place } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';
import { builtInLayers } from './built-in-look';

/** A floor as a map that looks as it does in play. The project has the tileset that it needs. */
export function bakedMap(
  floor: LevelMap,
  project: Checked & { files: Files },
  path: string,
): TiledMap {
  const layers = builtInLayers(floor, project.catalog.tilesets.get(BUILT_IN));
  return bakeFloor(floor, project, { path, art: { tileset: BUILT_IN, layers } });
}

/** Saves a generated floor as a map of the project, and opens it. */
export function bake(workspace: Workspace, floor: LevelMap, name: string): void {
  const path = unusedPath(`maps/${name}.tmx`, [...workspace.files.keys()]);
  const label = `Bake ${path}`;
  const place = { type: 'file', path } satisfies Place;
  workspace.asOneStep(label, place, () => {
    const missing = floor.dressing?.tileset ? [] : builtInFiles(workspace);
    if (missing.length > 0) workspace.edit(label, missing);
    const project = { ...workspace.settle(), files: workspace.files };
    const map = bakedMap(floor, project, path);
    workspace.edit(label, [[path, writeMap(map, 'xml')]]);
  });
  workspace.open(place);
  notify(`Baked ${path}. The generator is as it was.`);
}
