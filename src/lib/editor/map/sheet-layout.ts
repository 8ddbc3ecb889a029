import type { Files } from '../../content/files';
import { pictureSize } from '../../content/pictures';
import { gidSpan, resolvePath, sheetGrid, type Point, type ResolvedTileset } from '../../tiled';

const LOOSE_COLUMNS = 6;

interface Layout {
  columns: number;
  rows: number;
  /** 0 where there is no tile. */
  gidAt: (cell: Point) => number;
}

function gridOf(
  { tileset, path }: ResolvedTileset,
  files: Files,
): { columns: number; ids: number[] } {
  const upTo = (length: number): number[] => Array.from({ length }, (_, id) => id);
  if (tileset?.image) {
    const size = pictureSize(files.get(resolvePath(path, tileset.image.source)));
    const { columns, tileCount } = sheetGrid(tileset, size);
    return { columns: columns || LOOSE_COLUMNS, ids: upTo(tileCount) };
  }
  const tiles = [...(tileset?.tiles.values() ?? [])];
  const isCollection = tiles.some(({ image }) => image);
  const ids = isCollection ? tiles.map(({ id }) => id) : upTo(tileset ? gidSpan(tileset) : 0);
  return { columns: LOOSE_COLUMNS, ids };
}

/** How a palette lays out a tileset: a sheet as in its picture, and any other in short rows. */
export function layoutOf(from: ResolvedTileset, files: Files): Layout {
  const { columns, ids } = gridOf(from, files);
  const gidAt = ({ x, y }: Point): number => {
    const id = x < columns ? ids[y * columns + x] : undefined;
    return id === undefined ? 0 : from.firstGid + id;
  };
  return { columns, rows: Math.ceil(ids.length / columns), gidAt };
}
