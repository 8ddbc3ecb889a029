// Edits of tilesets. Each is one step of the history.
import type { ProjectFile } from '../../content/files';
import { baseName } from '../../project/documents';
import { unusedPath } from '../../project/names';
import { relativePath, sheetGrid, TiledError, writeTileset, type Tileset } from '../../tiled';
import { heldMap, mapIn } from '../map/map-file';
import type { Opener } from '../panes/panes.svelte';
import type { FilePlace } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';

export interface Picture {
  /** In the project, or else only its name counts. */
  path: string;
  file: ProjectFile;
}

/** `sheet` has all but the path of its picture, which is copied in unless the project has it. */
export function addSheet(
  project: ProjectState,
  panes: Opener,
  path: string,
  sheet: Tileset,
  from: Picture,
): void {
  const { files } = project;
  const isOurs = files.get(from.path) === from.file;
  const at = isOurs ? from.path : unusedPath(`tilesets/${baseName(from.path)}`, [...files.keys()]);
  const image = { ...sheet.image, source: relativePath(path, at) };
  const text = writeTileset({ ...sheet, ...sheetGrid(sheet), image }, 'xml');
  const origin = { type: 'file', path } as const;
  const edits = new Map<string, string | ProjectFile>().set(path, text).set(at, from.file);
  project.edit(`Create ${path}`, edits, { origin });
  panes.open(origin);
}

export function saveTileset(
  project: ProjectState,
  { path, embedded }: FilePlace,
  label: string,
  tileset: Tileset,
): void {
  if (embedded === undefined) {
    const format = /^\s*\{/.test(project.text(path)!) ? 'json' : 'xml';
    return project.edit(label, [[path, writeTileset(tileset, format)]]);
  }
  const map = mapIn(project.stored(path));
  if (map instanceof TiledError) throw map;
  const { firstGid, origin } = map.tilesets[embedded]!;
  const tilesets = map.tilesets.with(embedded, { firstGid, origin, tileset });
  project.edit(label, [[path, heldMap(path, { ...map, tilesets }, project.files.get(path))]]);
}
