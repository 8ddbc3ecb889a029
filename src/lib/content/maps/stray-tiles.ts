// Tiles that a layer has and their tileset does not, as after a sheet was cropped.
import { allLayers, findTile, resolvePath, withoutFlags } from '../../tiled';
import type { Point, ResolvedMap } from '../../tiled';
import type { FoundTile } from '../../tiled/resolved';
import { sheetGrid } from '../../tiled/sheet';
import { pictureSize } from '../pictures';
import type { Problem } from '../problem';
import type { FileAt } from './tile-art';
import type { TiledFile } from './tiled-file';

/** A tile count may be stale, so only the picture itself is believed. */
function isStray({ from: { tileset, path }, id, tile }: FoundTile, fileAt: FileAt): boolean {
  if (!tileset || tile?.image) return false;
  if (!tileset.image) return !tile && [...tileset.tiles.values()].some(({ image }) => image);
  const size = pictureSize(fileAt(resolvePath(path, tileset.image.source)));
  return !!size && id >= sheetGrid(tileset, size).tileCount;
}

/** One warning a layer. Tiled keeps such tiles, and so do we. */
export function strayTiles(file: TiledFile, resolved: ResolvedMap, fileAt: FileAt): Problem[] {
  return allLayers(resolved.map.layers).flatMap((layer) => {
    if (layer.kind !== 'tiles') return [];
    const stray = [...layer.cells.distinct()].find((gid) => {
      const found = findTile(resolved.tilesets, gid);
      return found && isStray(found, fileAt);
    });
    if (stray === undefined) return [];
    let cell: Point | undefined;
    layer.cells.forEach((gid, x, y) => {
      if (gid === stray) cell ??= { x, y };
    });
    const message = `Tile ${withoutFlags(stray)} on the layer "${layer.name}" is in no tileset, so it has no picture.`;
    return { ...file.problemAt(layer, message, 'warning'), cell };
  });
}
