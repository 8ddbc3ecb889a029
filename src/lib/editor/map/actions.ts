// Edits of maps that need no open editor. Each is one step of the history.
import { textFile } from '../../content/encoding';
import type { ProjectFile } from '../../content/files';
import type { Kind } from '../../model/fields';
import { isTilesetFile } from '../../project/documents';
import sheetUrl from '../../render/art/dungeon.png?inline';
import tilesetXml from '../../render/art/dungeon.xml?raw';
import { relativePath, writeMap, formatOf, type Point, type ResolvedMap } from '../../tiled';
import { withTileset } from '../../tiled/edit/tilesets';
import type { Workspace } from '../workspace/workspace.svelte';
import { freeCell } from './reach';
import { CLASS_OF_KIND, dropObjects, gameObject, isPlaceableKind } from './game-objects';
import { heldMap } from './map-file';
import { newMap, newSideMap } from './new-map';
import { sideMapLike } from './side-map-like';

export const BUILT_IN = 'tilesets/dungeon.tsx';
const BUILT_IN_SHEET = 'tilesets/dungeon.png';

/** The built-in tileset's files, if the project lacks them. */
export function builtInFiles({ files }: Workspace): [string, ProjectFile][] {
  if (files.has(BUILT_IN)) return [];
  const bytes = Uint8Array.from(atob(sheetUrl.split(',')[1]!), (letter) => letter.charCodeAt(0));
  const both: [string, ProjectFile][] = [
    [BUILT_IN, textFile(tilesetXml)],
    [BUILT_IN_SHEET, { bytes }],
  ];
  return both.filter(([path]) => !files.has(path));
}

/** A side view goes on in the art of its last drawn level, unless that is the built-in art. */
function inOwnArt(workspace: Workspace, path: string, width: number, height: number) {
  const { content, catalog } = workspace.checked;
  const last = content.levels?.findLast(({ map }) => map !== undefined)?.map;
  const model = catalog.maps.get(last ?? '')?.resolved;
  if (content.movement !== 'side' || !model?.tilesets.some((one) => one.path !== BUILT_IN)) return;
  return sideMapLike(model, path, width, height);
}

/** Makes a map with a start and stairs, which can be played as it is. */
export function createMap(workspace: Workspace, path: string, width: number, height: number): void {
  const make = workspace.checked.content.movement === 'side' ? newSideMap : newMap;
  const own = inOwnArt(workspace, path, width, height);
  const map = own ?? make(width, height, relativePath(path, BUILT_IN));
  const text = writeMap(map, formatOf(path) ?? 'xml');
  workspace.edit(`Create ${path}`, [[path, text], ...(own ? [] : builtInFiles(workspace))], {
    origin: { type: 'file', path },
  });
}

/** Returns the cell, or nothing if the map has no free cell that can be reached, or is broken. */
export function placeOnMap(
  workspace: Workspace,
  path: string,
  kind: Kind,
  id: string,
): Point | undefined {
  const { catalog, content } = workspace.settle();
  const { play, resolved } = catalog.maps.get(path) ?? {};
  const cell = play && freeCell(play, content.movement === 'side');
  if (!cell || !resolved || !isPlaceableKind(kind)) return undefined;
  const { map } = resolved;
  const placed = dropObjects(map, [gameObject(map, { class: CLASS_OF_KIND[kind], ref: id }, cell)]);
  const edit = [path, heldMap(path, placed, workspace.files.get(path))] as const;
  workspace.edit(`Place ${id} on ${path}`, [edit], { origin: { type: 'file', path } });
  workspace.settle();
  return cell;
}

/** The project's tilesets, and the built-in one, that a map does not have yet. */
export function tilesetsToAdd({ files }: Workspace, { tilesets }: ResolvedMap): string[] {
  const own = [...files].flatMap(([path, file]) => (isTilesetFile(path, file) ? path : []));
  const paths = new Set([BUILT_IN, ...own]);
  return [...paths].filter((path) => !tilesets.some((had) => had.path === path)).sort();
}

export function addTileset(workspace: Workspace, resolved: ResolvedMap, path: string): void {
  const { map } = withTileset(resolved, {
    firstGid: 1,
    path,
    reference: { firstGid: 1, source: path },
  }).resolved;
  workspace.edit(`Add the tileset ${path}`, [
    [resolved.path, heldMap(resolved.path, map, workspace.files.get(resolved.path))],
    ...(path === BUILT_IN ? builtInFiles(workspace) : []),
  ]);
}
