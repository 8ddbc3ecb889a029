// A tileset's sheet as its picture really is, which may not be what the tileset says.
import { resolvePath, sheetGrid, type Size, type Tileset } from '../../tiled';
import { pictureSize } from '../pictures';
import type { Problem } from '../problem';
import type { FileAt } from './tile-art';
import type { TiledFile } from './tiled-file';

/** A tileset, and the file that holds it: its own, or a map. */
export interface Sheet {
  readonly path: string;
  readonly tileset?: Tileset;
}

export const picturePathOf = ({ path, tileset }: Sheet): string | undefined =>
  tileset?.image && resolvePath(path, tileset.image.source).normalize('NFC');

export const realSizeOf = (sheet: Sheet, fileAt: FileAt): Size | undefined =>
  pictureSize(fileAt(picturePathOf(sheet) ?? ''));

/** The number of columns that its ids were counted with, or 0 if it does not say. */
export const statedColumns = (tileset: Tileset): number =>
  tileset.columns || sheetGrid(tileset).columns;

/** How many gids a map must leave for it, so that all of its tiles can be painted. */
export function realSpanOf(sheet: Sheet, fileAt: FileAt): number {
  const { tileset } = sheet;
  if (!tileset) return 0;
  const size = realSizeOf(sheet, fileAt);
  const count = size ? sheetGrid(tileset, size).tileCount : 0;
  return [...tileset.tiles.keys()].reduce((span, id) => Math.max(span, id + 1), count);
}

/** Why its ids now name other tiles than they did, if they do. */
export function widthFault(sheet: Sheet, fileAt: FileAt): string | undefined {
  const size = realSizeOf(sheet, fileAt);
  if (!sheet.tileset || !size) return undefined;
  const stated = statedColumns(sheet.tileset);
  const { columns } = sheetGrid(sheet.tileset, size);
  if (stated === 0 || columns === 0 || stated === columns) return undefined;
  return `"${picturePathOf(sheet)}" is ${columns} tiles wide, but the tileset "${sheet.tileset.name}" was made for ${stated}, so maps show the wrong tiles. The editor's quick fix renumbers them.`;
}

/** The tilesets that a file holds itself. */
export function tilesetsIn({ document }: Pick<TiledFile, 'document'>): Tileset[] {
  if (document?.kind === 'tileset') return [document.tileset];
  return document?.kind === 'map' ? document.map.tilesets.flatMap((one) => one.tileset ?? []) : [];
}

export const resizedSheets = (file: TiledFile, fileAt: FileAt): Problem[] =>
  tilesetsIn(file).flatMap((tileset) => {
    const fault = widthFault({ path: file.path, tileset }, fileAt);
    return fault ? file.problemAt(tileset, fault, 'warning') : [];
  });
