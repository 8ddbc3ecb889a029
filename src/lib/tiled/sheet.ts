// Where a tileset's tiles lie in its pictures.
import type { Rectangle } from './cells';
import type { Tileset } from './model';

export interface Size {
  readonly width?: number;
  readonly height?: number;
}

/** A sheet's columns and tile count. Pass the real picture's size: the file's may be stale. */
export function sheetGrid(
  tileset: Tileset,
  picture: Size | undefined = tileset.image,
): { columns: number; tileCount: number } {
  if (!picture?.width || !picture.height) {
    return { columns: tileset.columns ?? 0, tileCount: tileset.tileCount ?? 0 };
  }
  const { margin, spacing } = tileset;
  const fit = (length: number, tile: number): number =>
    tile > 0 ? Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing))) : 0;
  const columns = fit(picture.width, tileset.tileWidth);
  return { columns, tileCount: columns * fit(picture.height, tileset.tileHeight) };
}

/** The part of its picture that a tile shows: of the sheet, or in a collection of its own. */
export function tileRectangle(tileset: Tileset, id: number, picture?: Size): Rectangle {
  const { tileWidth, tileHeight, margin, spacing } = tileset;
  const tile = tileset.tiles.get(id);
  if (tile?.image) {
    return {
      x: tile.x ?? 0,
      y: tile.y ?? 0,
      width: tile.width ?? picture?.width ?? tile.image.width ?? tileWidth,
      height: tile.height ?? picture?.height ?? tile.image.height ?? tileHeight,
    };
  }
  const columns = sheetGrid(tileset, picture).columns || 1;
  return {
    x: margin + (id % columns) * (tileWidth + spacing),
    y: margin + Math.floor(id / columns) * (tileHeight + spacing),
    width: tileWidth,
    height: tileHeight,
  };
}

/** How many gids a tileset takes up, holes included: the next `firstGid` must clear them. */
export function gidSpan(tileset: Tileset): number {
  let span = sheetGrid(tileset).tileCount;
  for (const id of tileset.tiles.keys()) span = Math.max(span, id + 1);
  return span;
}
