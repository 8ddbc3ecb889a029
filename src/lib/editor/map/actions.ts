// Edits that make a map, or add to one. Each is one step of the history.
import type { Checked } from '../../content/checker';
import { textFile } from '../../content/encoding';
import type { ProjectFile } from '../../content/files';
import { fromBase64 } from '../../model/base64';
import type { Kind } from '../../model/fields';
import { isTilesetFile } from '../../project/documents';
import { BUILT_IN_TILESETS, OUTDOORS } from '../../render/built-in-tilesets';
import { TILE_SIZE } from '../../render/dungeon-tiles';
import { relativePath, writeMap, formatOf } from '../../tiled';
import type { Point, ResolvedMap, TiledMap, Tileset } from '../../tiled';
import { withTileset } from '../../tiled/edit/tilesets';
import type { ProjectState } from '../workspace/project-state.svelte';
import { freeCell } from './reach';
import { CLASS_OF_KIND, dropObjects, gameObject, isPlaceableKind } from './game-objects';
import { heldMap } from './map-file';
import { newMap, newSideMap } from './new-map';
import type { OpenMap } from './open-map.svelte';
import { outdoorMap } from './outdoor-map';
import { ownMap } from './own-map';
import { sideMapLike } from './side-map-like';

export const BUILT_IN = 'tilesets/dungeon.tsx';

/** The files of the built-in tileset at `at`, if it is one and the project lacks them. */
export function builtInFiles({ files }: ProjectState, at = BUILT_IN): [string, ProjectFile][] {
  const art = BUILT_IN_TILESETS.get(at);
  if (!art || files.has(at)) return [];
  const both: [string, ProjectFile][] = [
    [at, textFile(art.xml)],
    [at.replace(/tsx$/, 'png'), { bytes: fromBase64(art.pictureUrl.split(',')[1]!) }],
  ];
  return both.filter(([path]) => !files.has(path));
}

function lastDrawnLevel({ content, catalog }: Checked): ResolvedMap | undefined {
  const last = content.levels?.findLast(({ map }) => map !== undefined)?.map;
  return catalog.maps.get(last ?? '')?.resolved;
}

/**
 * The sheets that a new map can start with, the likeliest first: the project's own in its last drawn
 * level, and then those whose tiles would not fit the built-in one's cells.
 */
export function sheetsForNewMap(checked: Checked): { path: string; size: string }[] {
  const inUse = lastDrawnLevel(checked)?.tilesets.map(({ path }) => path) ?? [];
  const sizeOf = (sheet?: Tileset): string =>
    `${sheet?.tileWidth ?? TILE_SIZE}×${sheet?.tileHeight ?? TILE_SIZE}`;
  const builtIn = { path: BUILT_IN, size: sizeOf(checked.catalog.tilesets.get(BUILT_IN)) };
  const own = [...checked.catalog.tilesets].flatMap(([path, tileset]) =>
    tileset?.image && path !== BUILT_IN ? { path, size: sizeOf(tileset) } : [],
  );
  const leading = own.filter(({ path }) => path === inUse[0]);
  const misfits = own.filter(({ size }) => size !== builtIn.size);
  const used = misfits.filter(({ path }) => inUse.includes(path));
  const offersOutdoors =
    checked.content.movement !== 'side' && !checked.catalog.tilesets.has(OUTDOORS);
  const outdoors = offersOutdoors ? [{ path: OUTDOORS, size: sizeOf() }] : [];
  return [...new Set([...leading, ...used, ...misfits, builtIn, ...own, ...outdoors])];
}

export interface NewMap {
  path: string;
  width: number;
  height: number;
  /** The path of its tileset. */
  sheet: string;
}

/** A map with a start and stairs, which can be played as it is. */
export function mapFor(checked: Checked, { path, width, height, sheet }: NewMap): TiledMap {
  const isSideView = checked.content.movement === 'side';
  const source = relativePath(path, sheet);
  const tileset = checked.catalog.tilesets.get(sheet);
  if (sheet === OUTDOORS && !isSideView) return outdoorMap(width, height, source, tileset);
  if (sheet === BUILT_IN || !tileset)
    return (isSideView ? newSideMap : newMap)(width, height, source, tileset);
  // A side view goes on in the art of its last drawn level, backgrounds and all.
  const model = isSideView ? lastDrawnLevel(checked) : undefined;
  const isModel = model?.tilesets.some((one) => one.path === sheet);
  const alike = model && isModel ? sideMapLike(model, path, width, height) : undefined;
  return alike ?? ownMap({ width, height, isSideView }, source, tileset);
}

export function createMap(project: ProjectState, wanted: NewMap): void {
  const { path, sheet } = wanted;
  const text = writeMap(mapFor(project.checked, wanted), formatOf(path) ?? 'xml');
  const art = builtInFiles(project, sheet);
  project.edit(`Create ${path}`, [[path, text], ...art], { origin: { type: 'file', path } });
}

/** Returns the cell, or nothing if the map has no free cell that can be reached, or is broken. */
export function placeOnMap(
  project: ProjectState,
  path: string,
  kind: Kind,
  id: string,
): Point | undefined {
  const { catalog, content } = project.settle();
  const { play, resolved } = catalog.maps.get(path) ?? {};
  const cell = play && freeCell(play, content);
  if (!cell || !resolved || !isPlaceableKind(kind)) return undefined;
  const { map } = resolved;
  const placed = dropObjects(map, [gameObject(map, { class: CLASS_OF_KIND[kind], ref: id }, cell)]);
  const edit = [path, heldMap(path, placed, project.files.get(path))] as const;
  project.edit(`Place ${id} on ${path}`, [edit], { origin: { type: 'file', path } });
  project.settle();
  return cell;
}

/** The project's tilesets, and the built-in ones, that a map does not have yet. */
export function tilesetsToAdd({ files }: ProjectState, { tilesets }: ResolvedMap): string[] {
  const own = [...files].flatMap(([path, file]) => (isTilesetFile(path, file) ? path : []));
  const paths = new Set([...BUILT_IN_TILESETS.keys(), ...own]);
  return [...paths].filter((path) => !tilesets.some((had) => had.path === path)).sort();
}

export function addTileset(project: ProjectState, open: OpenMap, path: string): void {
  const wanted = { firstGid: 1, path, reference: { firstGid: 1, source: path } };
  const label = `Add the tileset ${path}`;
  project.asOneStep(label, { type: 'file', path: open.path }, () => {
    open.commit(label, withTileset(open.savedResolved, wanted).resolved.map);
    if (BUILT_IN_TILESETS.has(path)) project.edit(label, builtInFiles(project, path));
  });
}
