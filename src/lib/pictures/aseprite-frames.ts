// The frames of an Aseprite file as Aseprite shows them: its visible layers, laid together.
import type Aseprite from 'ase-parser';
import { LIMITS } from '../model/limits';
import { blendOnto } from './blend';
import { PictureError } from './error';
import { copyPixels, createRaster, rasterOf, type Raster } from './raster';

/** @throws PictureError */
export function createWithinLimits(width: number, height: number): Raster {
  const isTooLarge =
    Math.max(width, height) > LIMITS.pictureSide || width * height > LIMITS.picturePixels;
  if (!isTooLarge && width * height > 0) return createRaster(width, height);
  throw new PictureError(
    `This makes a picture of ${width} by ${height}. A picture may have from 1 to ${LIMITS.picturePixels} pixels, and ${LIMITS.pictureSide} along a side.`,
  );
}

/** A layer hides with any group around it. Those come before it, each a level further out. */
function shownLayers({ layers }: Aseprite): boolean[] {
  const byLevel: boolean[] = [];
  return layers.map(
    ({ flags, layerChildLevel: level }) =>
      (byLevel[level] = flags.visible && !flags.reference && (byLevel[level - 1] ?? true)),
  );
}

const lacksPixels = (layer: Aseprite.Layer): PictureError =>
  new PictureError(`This Aseprite file is damaged: the layer "${layer.name}" lacks pixels.`);

function pixelsOf(
  file: Aseprite,
  layer: Aseprite.Layer,
  bytes: Uint8Array | undefined,
  width: number,
  height: number,
): Raster {
  const channels = file.colorDepth / 8;
  if (!bytes || !channels || bytes.length < width * height * channels) throw lacksPixels(layer);
  if (channels > 1) return rasterOf(width, height, bytes, channels);
  const raster = createRaster(width, height);
  bytes.subarray(0, width * height).forEach((index, at) => {
    const color = file.palette?.colors[index];
    if (color && (index !== file.paletteIndex || layer.flags.background))
      raster.data.set([color.red, color.green, color.blue, color.alpha], at * 4);
  });
  return raster;
}

function tilemapOf(file: Aseprite, layer: Aseprite.Layer, cel: Aseprite.Cel): Raster {
  const tileset = file.tilesets.find(({ id }) => id === layer.tilesetIndex);
  const { rawCelData: cells, tilemapMetadata: masks } = cel;
  if (!tileset || !masks || cells.length < cel.w * cel.h * 4) throw lacksPixels(layer);
  const { tileWidth: width, tileHeight: height, tileCount, rawTilesetData } = tileset;
  const tiles = pixelsOf(file, layer, rawTilesetData, width, height * tileCount);
  const raster = createWithinLimits(cel.w * width, cel.h * height);
  const view = new DataView(cells.buffer, cells.byteOffset);
  for (let cell = 0; cell < cel.w * cel.h; cell++) {
    const bits = view.getUint32(cell * 4, true);
    const area = { x: (cell % cel.w) * width, y: Math.floor(cell / cel.w) * height, width, height };
    const top = (bits & masks.bitmaskForTileId) * height;
    copyPixels(raster, area, tiles, (x, y) => {
      const across = bits & masks.bitmaskForXFlip ? width - 1 - x : x;
      const down = bits & masks.bitmaskForYFlip ? height - 1 - y : y;
      return bits & masks.bitmaskFor90CWRotation ? [down, top + across] : [across, top + down];
    });
  }
  return raster;
}

/** @throws PictureError */
export function flattenFrame(file: Aseprite, index: number): Raster {
  const frame = createWithinLimits(file.width, file.height);
  const isShown = shownLayers(file);
  const order = (cel: Aseprite.Cel): number => cel.layerIndex + cel.zIndex;
  const cels = (file.frames[index]?.cels ?? [])
    .filter((cel) => isShown[cel.layerIndex])
    .sort((a, b) => order(a) - order(b) || a.zIndex - b.zIndex);
  for (const cel of cels) {
    const layer = file.layers[cel.layerIndex]!;
    const linked = cel.link === undefined ? undefined : file.frames[cel.link]?.cels;
    const own = linked?.find((other) => other.layerIndex === cel.layerIndex) ?? cel;
    const pixels = own.tilemapMetadata
      ? tilemapOf(file, layer, own)
      : pixelsOf(file, layer, own.rawCelData, own.w, own.h);
    const opacity = (own.opacity / 255) * (layer.opacity / 255);
    blendOnto(frame, pixels, { x: own.xpos, y: own.ypos, opacity, mode: layer.blendMode });
  }
  return frame;
}
