import type { Checked } from '../../content/checker';
import type { Files } from '../../content/files';
import { bakeFloor } from '../../content/maps/to-tiled';
import { withSecretsWalled, type LevelMap } from '../../model/level-map';
import { unusedPath } from '../../project/names';
import { writeMap, type TiledMap } from '../../tiled';
import { BUILT_IN, builtInFiles } from '../map/actions';
import type { Opener } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import type { Place } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';
import { builtInLayers } from './built-in-look';

/** A floor as a map that looks as it does in play. The project has the tileset that it needs. */
export function bakedMap(
  floor: LevelMap,
  project: Checked & { files: Files },
  path: string,
): TiledMap {
  const layers = builtInLayers(withSecretsWalled(floor), project.catalog.tilesets.get(BUILT_IN));
  return bakeFloor(floor, project, { path, art: { tileset: BUILT_IN, layers } });
}

/** Saves a generated floor as a map of the project, and opens it. */
export function bake(project: ProjectState, panes: Opener, floor: LevelMap, name: string): void {
  const path = unusedPath(`maps/${name}.tmx`, [...project.files.keys()]);
  const label = `Bake ${path}`;
  const place = { type: 'file', path } satisfies Place;
  project.asOneStep(label, place, () => {
    const missing = floor.dressing?.tileset ? [] : builtInFiles(project);
    if (missing.length > 0) project.edit(label, missing);
    const settled = { ...project.settle(), files: project.files };
    const map = bakedMap(floor, settled, path);
    project.edit(label, [[path, writeMap(map, 'xml')]]);
  });
  panes.open(place);
  notify(`Baked ${path}. The generator is as it was.`);
}
