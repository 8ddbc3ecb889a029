// Guessing how a sheet is cut, and moving boxes over a frame.
import { clamp } from '../../model/decimal';
import type { PixelBox, SpriteDefinition } from '../../model/definitions/sprites';
import { framesAlong, type Ruling } from '../../model/sheet';

type Size = SpriteDefinition['frame'];

/** A strip is taken to be of square frames, if it divides into them, and anything else to be one. */
export function likelyFrame({ width, height }: Size): Size {
  return width % height === 0 ? { width: height, height } : { width, height };
}

/** The side of a frame, if `count` of them fill a sheet's side between its margins. */
export const sideFor = (
  { margin = 0, spacing = 0 }: Ruling,
  length: number,
  count: number,
): number => Math.max(1, Math.floor((length - 2 * margin + spacing) / count) - spacing);

/** The numbers of the frames that lie at least partly in a part of the sheet. */
export function framesWithin(ruling: Ruling, sheet: Size, view: PixelBox): number[] {
  const { frame, margin = 0, spacing = 0 } = ruling;
  const span = (start: number, side: keyof Size): number[] => {
    const step = frame[side] + spacing;
    const first = Math.max(0, Math.floor((start - margin) / step));
    const end = Math.min(
      framesAlong(ruling, sheet, side),
      Math.ceil((start + view[side] - margin) / step),
    );
    return Array.from({ length: end - first }, (_, index) => first + index);
  };
  const columns = framesAlong(ruling, sheet, 'width');
  return span(view.y, 'height').flatMap((row) =>
    span(view.x, 'width').map((column) => row * columns + column),
  );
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
