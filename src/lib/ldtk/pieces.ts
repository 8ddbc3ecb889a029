// Fits a part of a picture into a box in each of LDtk's ways. Tiled can only stretch a tile.
import { copyPixels, createRaster, type Raster } from '../pictures';
import type { Rectangle } from '../tiled';

/** The box of an entity, and how its art fills it. */
export interface Fitting {
  readonly width: number;
  readonly height: number;
  readonly mode: string;
  readonly pivot: readonly [number, number];
  /** Top, right, bottom and left, for the mode `NineSlice`. */
  readonly borders: readonly number[];
}

const SCALED = ['Stretch', 'FitInside', 'Cover'];

/** The size of the picture that looks right when it is stretched over the box. */
export function pieceSize(art: Rectangle, { width, height, mode }: Fitting): [number, number] {
  if (mode === 'Stretch') return [art.width, art.height];
  const pick = mode === 'Cover' ? Math.max : Math.min;
  const scale = SCALED.includes(mode) ? pick(width / art.width, height / art.height) : 1;
  return [Math.round(width / scale) || 1, Math.round(height / scale) || 1];
}

export function cutPiece(source: Raster, art: Rectangle, fitting: Fitting): Raster {
  const [width, height] = pieceSize(art, fitting);
  const { mode, pivot } = fitting;
  const [top = 0, right = 0, bottom = 0, left = 0] = mode === 'NineSlice' ? fitting.borders : [];

  /** Which pixel of the art shows at `at`, along one side. */
  function along(at: number, room: number, size: number, share: number, ends: number[]): number {
    const [first = 0, last = 0] = ends;
    if (mode !== 'Repeat' && mode !== 'NineSlice') {
      const found = at - Math.round((room - size) * share);
      return found >= 0 && found < size ? found : NaN;
    }
    if (at < first) return at;
    return at >= room - last ? size - room + at : first + ((at - first) % (size - first - last));
  }

  const piece = createRaster(width, height);
  copyPixels(piece, { x: 0, y: 0, width, height }, source, (x, y) => [
    art.x + along(x, width, art.width, pivot[0], [left, right]),
    art.y + along(y, height, art.height, pivot[1], [top, bottom]),
  ]);
  return piece;
}
