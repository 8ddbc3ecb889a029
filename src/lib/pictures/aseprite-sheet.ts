// An Aseprite file as a sheet of its frames, side by side.
import { openAseprite } from './aseprite-file';
import { createWithinLimits, flattenFrame } from './aseprite-frames';
import { copyPixels, encodePng } from './raster';
import { taggedTimeline, type Timeline } from './timeline';

export interface AsepriteSheet extends Timeline {
  png: Uint8Array;
  frame: { width: number; height: number };
}

/** A longer row of frames is wrapped. */
const ROW_PIXELS = 2048;

/** @throws PictureError */
export function asepriteSheet(bytes: Uint8Array): AsepriteSheet {
  const file = openAseprite(bytes);
  const { width, height, frames, tags } = file;
  const columns = Math.max(1, Math.min(frames.length, Math.floor(ROW_PIXELS / width)));
  const sheet = createWithinLimits(columns * width, Math.ceil(frames.length / columns) * height);
  for (const index of frames.keys()) {
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    copyPixels(sheet, { x, y, width, height }, flattenFrame(file, index));
  }
  const timeline = taggedTimeline(
    frames.map(({ frameDuration }) => frameDuration),
    tags.map((tag) => ({ ...tag, direction: tag.animDirection })),
  );
  return { ...timeline, png: encodePng(sheet), frame: { width, height } };
}
