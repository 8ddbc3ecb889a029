// Pictures as pixels, with no canvas, so that the command line can make them too.
import { convertIndexedToRgb, decode, encode } from 'fast-png';

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly data: Uint8Array;
}

export const createRaster = (width: number, height: number): Raster => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

export const encodePng = (raster: Raster): Uint8Array => encode({ ...raster, channels: 4 });

/** Nothing for another format, a damaged file, or the rare PNG without a byte to each channel. */
export function decodePng(bytes: Uint8Array): Raster | undefined {
  try {
    const png = decode(bytes);
    if (!png.palette && (png.depth !== 8 || png.transparency)) return undefined;
    const samples = png.palette ? convertIndexedToRgb(png) : png.data;
    return rasterOf(png.width, png.height, samples, png.palette?.[0]?.length ?? png.channels);
  } catch {
    return undefined;
  }
}

/** From gray, gray and alpha, RGB or RGBA, by the number of channels. */
export function rasterOf(
  width: number,
  height: number,
  samples: ArrayLike<number>,
  channels: number,
): Raster {
  const raster = createRaster(width, height);
  const step = channels < 3 ? 0 : 1;
  for (let from = 0, to = 0; to < raster.data.length; from += channels, to += 4) {
    for (let channel = 0; channel < 3; channel++)
      raster.data[to + channel] = samples[from + channel * step]!;
    raster.data[to + 3] = channels % 2 === 0 ? samples[from + channels - 1]! : 255;
  }
  return raster;
}

/** Sets each pixel of an area to the one of `source` that `at` gives for its place in that area. */
export function copyPixels(
  target: Raster,
  area: { x: number; y: number; width: number; height: number },
  source: Raster,
  at: (x: number, y: number) => readonly [x: number, y: number] = (x, y) => [x, y],
): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [column, row] = at(x, y);
      if (!(column >= 0 && row >= 0 && column < source.width && row < source.height)) continue;
      const from = (row * source.width + column) * 4;
      const to = ((area.y + y) * target.width + area.x + x) * 4;
      for (let i = 0; i < 4; i++) target.data[to + i] = source.data[from + i]!;
    }
  }
}
