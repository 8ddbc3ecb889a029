// The collision shapes that a tileset draws on its tiles, wherever and however a tile is placed.
import { createObjectLayer, effectiveObject, placeLayers, tileRectangle } from '../../tiled';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../../tiled';
import type { FoundTile, Point, ResolvedMap } from '../../tiled';
import { holderOf } from './geometry';

const [LOOSE] = placeLayers([createObjectLayer({ id: 0, name: '' })]);

export const hasShapes = (found: FoundTile | undefined): found is FoundTile =>
  !!found?.tile?.collision?.objects.length;

/** Tells whether a tile's shapes hold a point of it as drawn, from 0 to 1 along each side. */
export function shapesOf(
  resolved: ResolvedMap,
  { from, id, tile }: FoundTile,
  gid: number,
): (share: Point) => boolean {
  const { width, height } = tileRectangle(from.tileset!, id);
  const holders = (tile?.collision?.objects ?? []).map((one) =>
    holderOf(effectiveObject(resolved, LOOSE!, one)),
  );
  return (share) => {
    const x = gid & FLIP_HORIZONTAL ? 1 - share.x : share.x;
    const y = gid & FLIP_VERTICAL ? 1 - share.y : share.y;
    const [across, down] = gid & FLIP_DIAGONAL ? [y, x] : [x, y];
    return holders.some((holds) => holds({ x: across * width, y: down * height }));
  };
}

/** A tile that would reach over more cells than this, each way, counts only that far. */
const MOST_CELLS = 32;

/** The cells whose centers a tile's shapes cover, counted from its own. A large tile has several. */
export function cellsUnderShapes(resolved: ResolvedMap, found: FoundTile, gid: number): Point[] {
  const { tileWidth, tileHeight } = resolved.map;
  const tileset = found.from.tileset!;
  const size =
    tileset.tileRenderSize === 'grid'
      ? { width: tileWidth, height: tileHeight }
      : tileRectangle(tileset, found.id);
  const [width, height] =
    gid & FLIP_DIAGONAL ? [size.height, size.width] : [size.width, size.height];
  // A tile stands on the bottom left corner of its cell.
  const left = tileset.tileOffset?.x ?? 0;
  const top = (tileset.tileOffset?.y ?? 0) + tileHeight - height;
  const span = (start: number, length: number, step: number): number[] =>
    Array.from(
      { length: Math.min(MOST_CELLS, Math.ceil(length / step) + 1) },
      (_, i) => Math.floor(start / step) + i,
    );
  const holds = shapesOf(resolved, found, gid);
  return span(top, height, tileHeight)
    .flatMap((y) => span(left, width, tileWidth).map((x) => ({ x, y })))
    .filter(({ x, y }) =>
      holds({
        x: ((x + 0.5) * tileWidth - left) / width,
        y: ((y + 0.5) * tileHeight - top) / height,
      }),
    );
}
