// Guessing how a sheet is cut, and moving boxes over a frame.
import { clamp } from '../../model/decimal';
import type { PixelBox, SpriteDefinition } from '../../model/definitions/sprites';

type Size = SpriteDefinition['frame'];

/** A strip is taken to be of square frames, if it divides into them, and anything else to be one. */
export function likelyFrame({ width, height }: Size): Size {
  return width % height === 0 ? { width: height, height } : { width, height };
}

/** Which edges a handle moves: -1 the first, 1 the second and 0 neither. With neither on both axes, the whole box. */
export type Handle = readonly [x: number, y: number];

export function dragged(box: PixelBox, [across, down]: Handle, dx: number, dy: number): PixelBox {
  const along = (start: number, length: number, edge: number, by: number): [number, number] => {
    if (across === 0 && down === 0) return [start + by, length];
    const grown = clamp(length + edge * by, 1, 4096);
    return [edge < 0 ? start + length - grown : start, grown];
  };
  const [x, width] = along(box.x, box.width, across, Math.round(dx));
  const [y, height] = along(box.y, box.height, down, Math.round(dy));
  return { x, y, width, height };
}
