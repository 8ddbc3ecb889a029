// Keeps every tile where it is drawn when the picture of a tileset changes its size.
import { textOf, type Files } from '../../content/files';
import {
  picturePathOf,
  realSizeOf,
  realSpanOf,
  statedColumns,
  tilesetsIn,
  widthFault,
  type Sheet,
} from '../../content/maps/sheet-sizes';
import { pictureSize } from '../../content/pictures';
import { flagsOf, resolvePath, sheetGrid, withFlags, withoutFlags } from '../../tiled';
import { writeMap, writeTemplate, writeTileset } from '../../tiled';
import type { Format, ResolvedMap, Size, Template, TiledMap, Tileset } from '../../tiled';
import { idsAfterResize, renumberMap, renumberTileset, SAME_ID } from '../../tiled/edit/renumber';
import type { NewId } from '../../tiled/edit/renumber';
import { documentIn } from '../documents';
import type { Searched } from '../rename/usages';
import { isHeld, type Change, type StoredFile } from '../transaction';
import { renumberGenerators } from './generators';

export interface Resize extends Required<Sheet> {
  /** What its picture is now. */
  size: Size;
  newId: NewId;
}

type Texts = Map<string, string>;

function sheetsOf({ catalog }: Searched): Required<Sheet>[] {
  const embedded = [...catalog.maps].flatMap(([path, { resolved }]) =>
    tilesetsIn({ document: resolved && { kind: 'map', map: resolved.map } }).map((tileset) => ({
      path,
      tileset,
    })),
  );
  const own = [...catalog.tilesets].flatMap(([path, tileset]) =>
    tileset ? { path, tileset } : [],
  );
  return [...own, ...embedded];
}

const formatIn = (files: Files, path: string): Format =>
  /^\s*\{/.test(textOf(files.get(path)) ?? '') ? 'json' : 'xml';

function inMap(files: Files, resolved: ResolvedMap, resizes: readonly Resize[]): TiledMap {
  const resizeOf = (tileset?: Tileset) => resizes.find((one) => one.tileset === tileset);
  if (!resolved.tilesets.some(({ tileset }) => resizeOf(tileset))) return resolved.map;
  const fitted = (tileset?: Tileset): Tileset | undefined => {
    const resize = resizeOf(tileset);
    return resize ? renumberTileset(resize.tileset, resize.size, resize.newId) : tileset;
  };
  const map = renumberMap(
    resolved,
    ({ path, tileset }) => realSpanOf({ path, tileset: fitted(tileset) }, (at) => files.get(at)),
    ({ tileset }) => resizeOf(tileset)?.newId ?? SAME_ID,
  );
  if (!map.tilesets.some(({ tileset }) => resizeOf(tileset))) return map;
  const tilesets = map.tilesets.map((one) =>
    one.tileset ? { ...one, tileset: fitted(one.tileset) ?? one.tileset } : one,
  );
  return { ...map, tilesets };
}

function inTemplate(path: string, template: Template, idsOf: (path: string) => NewId): Template {
  const { tileset: reference, object } = template;
  if (!reference?.source || !object.gid) return template;
  const id = idsOf(resolvePath(path, reference.source))(
    withoutFlags(object.gid) - reference.firstGid,
  );
  const gid = withFlags(reference.firstGid + id, flagsOf(object.gid));
  return gid === object.gid ? template : { ...template, object: { ...object, gid } };
}

/**
 * The new text of the tilesets, and of each map, template and generator that uses their tiles.
 * @throws EditError
 */
export function renumberProject(project: Searched, resizes: readonly Resize[]): Texts {
  const { files, catalog } = project;
  const own = resizes.filter(({ path }) => catalog.tilesets.has(path));
  const idsOf = (path: string): NewId =>
    own.find((one) => one.path === path.normalize('NFC'))?.newId ?? SAME_ID;
  const texts = renumberGenerators(project, idsOf);
  for (const { path, tileset, size, newId } of own)
    texts.set(path, writeTileset(renumberTileset(tileset, size, newId), formatIn(files, path)));
  for (const [path, file] of files) {
    const resolved = catalog.maps.get(path)?.resolved;
    const document = resolved ? undefined : documentIn(path, file);
    if (resolved) {
      const map = inMap(files, resolved, resizes);
      if (map !== resolved.map) texts.set(path, writeMap(map, formatIn(files, path)));
    } else if (document?.kind === 'template') {
      const template = inTemplate(path, document.template, idsOf);
      if (template !== document.template)
        texts.set(path, writeTemplate(template, formatIn(files, path)));
    }
  }
  return texts;
}

/** The sheet that a problem says is no longer as wide as its tileset states. */
export function resizeToMend(project: Searched, message: string, file: string): Resize | undefined {
  const fileAt = (path: string) => project.files.get(path);
  const sheet = sheetsOf(project).find(
    (one) => one.path === file && widthFault(one, fileAt) === message,
  );
  const size = sheet && realSizeOf(sheet, fileAt);
  if (!sheet || !size) return undefined;
  const now = sheetGrid(sheet.tileset, size);
  const columns = statedColumns(sheet.tileset);
  const tileCount = sheet.tileset.tileCount || sheetGrid(sheet.tileset).tileCount || now.tileCount;
  return { ...sheet, size, newId: idsAfterResize({ columns, tileCount }, now) };
}

/** By path, the size that each picture had before these changes gave it another. */
export function earlierSizes(changes: readonly Change[]): Map<string, Size> {
  const sizeOf = (file?: StoredFile) => (isHeld(file) ? undefined : pictureSize(file));
  return new Map(
    changes.flatMap((change) => {
      const [was, now] = change.type === 'replace' ? [change.before, change.after].map(sizeOf) : [];
      const isResized = was && now && (was.width !== now.width || was.height !== now.height);
      return isResized ? [[change.path, was] as const] : [];
    }),
  );
}

/**
 * What must follow `changes`, which `project` has already. A file that came with a picture is
 * taken to be made for it. From outside, a tileset that came with it has had its maps seen to.
 * @throws EditError
 */
export function followPictures(
  project: Searched,
  changes: readonly Change[],
  isFromOutside: boolean,
): Texts {
  const sizes = earlierSizes(changes);
  const changed = new Set(changes.map(({ path }) => path));
  const resizes = sheetsOf(project).flatMap((sheet): Resize | [] => {
    const was = sizes.get(picturePathOf(sheet) ?? '');
    const size = realSizeOf(sheet, (path) => project.files.get(path));
    if (!was || !size) return [];
    const from = sheetGrid(sheet.tileset, was);
    const to = sheetGrid(sheet.tileset, size);
    const wasInStep = (statedColumns(sheet.tileset) || from.columns) === from.columns;
    const follows = changed.has(sheet.path) ? !isFromOutside : wasInStep;
    const hasTiles = from.tileCount > 0 && to.tileCount > 0;
    return follows && hasTiles ? { ...sheet, size, newId: idsAfterResize(from, to) } : [];
  });
  const texts = resizes.length > 0 ? renumberProject(project, resizes) : [];
  return new Map(
    [...texts].filter(
      ([path, text]) => !changed.has(path) && text !== textOf(project.files.get(path)),
    ),
  );
}
