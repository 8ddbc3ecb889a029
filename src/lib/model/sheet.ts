// Where a sprite's frames lie on its sheet: in rows and columns, or wherever an atlas packed them.
import type { PixelBox, SpriteDefinition } from './definitions/sprites';

type Size = SpriteDefinition['frame'];

/** A frame of an atlas. Its box is the part of the sheet that it takes up. */
export interface Cut extends PixelBox {
  name: string;
  /** The frame before its clear edges were trimmed, with the place in it of what is left. */
  whole: PixelBox;
  /** Set if it was packed a quarter turn clockwise. */
  rotated?: true;
}

/** One picture of an atlas, and its frames. Most atlases have only one. */
export interface Page {
  /** The picture's path from the atlas, if that says. */
  image?: string;
  cuts: Cut[];
}

const plainName = (path: string): string =>
  path.split(/[/\\]/).at(-1)!.normalize('NFC').toLowerCase();

export const isPageOf = ({ image = '' }: Page, picture: string): boolean =>
  plainName(image) === plainName(picture);

/** A picture that none of them names may have been renamed since it was packed. */
export const pageFor = <P extends Page>(pages: readonly P[], picture = ''): P | undefined =>
  pages.find((page) => isPageOf(page, picture)) ?? pages[0];

export type Ruling = Pick<SpriteDefinition, 'frame' | 'margin' | 'spacing'>;

/** As in Tiled, the margin need not be there at the right and the bottom. */
export function framesAlong(ruling: Ruling, sheet: Size, side: keyof Size): number {
  const { frame, margin = 0, spacing = 0 } = ruling;
  return Math.max(0, Math.floor((sheet[side] - margin + spacing) / (frame[side] + spacing)));
}

export const frameCount = (ruling: Ruling, sheet: Size): number =>
  framesAlong(ruling, sheet, 'width') * framesAlong(ruling, sheet, 'height');

export function frameBox(ruling: Ruling, sheet: Size, index: number): PixelBox {
  const { frame, margin = 0, spacing = 0 } = ruling;
  const columns = Math.max(1, framesAlong(ruling, sheet, 'width'));
  return {
    x: margin + (index % columns) * (frame.width + spacing),
    y: margin + Math.floor(index / columns) * (frame.height + spacing),
    ...frame,
  };
}

type Animation = SpriteDefinition['animations'][string];

/** The milliseconds that each of its frames shows for. */
export const timesOf = ({ frames, times, fps }: Animation): number[] =>
  frames.map((_, index) => times?.[index] ?? 1000 / fps);

export const lengthOf = (animation: Animation): number =>
  timesOf(animation).reduce((sum, time) => sum + time, 0);
