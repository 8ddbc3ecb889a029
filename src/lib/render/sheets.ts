// Sprites that are cut from pictures, as against icons and glyphs.
import { own } from '../model/data';
import {
  cellSizeOf,
  hitboxOf,
  type PixelBox,
  type SpriteDefinition,
} from '../model/definitions/sprites';
import type { Box, Context } from './camera';
import { createSurface, pictureAt } from './surface';

/** How a sprite stands at one moment. */
export interface Stance {
  animation?: string;
  /** Milliseconds into the animation. */
  time?: number;
  /** 1 faces right and -1 left. Between the two it is edge-on, as paper is in turning. */
  turn?: number;
  /** Fills its outline, as for the flash of a hit. */
  color?: string;
}

const STAND_INS: Record<string, string> = { fall: 'jump', swing: 'attack' };

/** The number of the frame that shows. */
export function frameOf(
  { animations }: SpriteDefinition,
  { animation = 'idle', time = 0 }: Stance,
): number {
  const played = [animation, own(STAND_INS, animation) ?? '', 'idle']
    .map((name) => own(animations, name))
    .find(Boolean);
  if (!played) return 0;
  const { frames, fps, loop } = played;
  const index = Math.floor((Math.max(0, time) * fps) / 1000);
  return frames[loop ? index % frames.length : Math.min(index, frames.length - 1)] ?? 0;
}

export function frameBox({ frame }: SpriteDefinition, sheetWidth: number, index: number): PixelBox {
  const columns = Math.max(1, Math.floor(sheetWidth / frame.width));
  return {
    x: (index % columns) * frame.width,
    y: Math.floor(index / columns) * frame.height,
    ...frame,
  };
}

export class Sheets {
  /** Settles when the pictures have loaded. Until then, sprites are missing. */
  readonly ready: Promise<unknown>;
  private readonly byPath = new Map<string | undefined, ReturnType<typeof pictureAt>>();

  constructor(
    private readonly sprites: Readonly<Record<string, SpriteDefinition>> = {},
    assets: Readonly<Record<string, string>> = {},
  ) {
    for (const { picture } of Object.values(sprites)) {
      const url = own(assets, picture ?? '');
      if (url) this.byPath.set(picture, pictureAt(url));
    }
    this.ready = Promise.all([...this.byPath.values()].map(({ loading }) => loading));
  }

  /** A sprite that can be drawn. */
  get(id: string | undefined): { sprite: SpriteDefinition; image: HTMLImageElement } | undefined {
    const sprite = own(this.sprites, id ?? '');
    const image = sprite && this.byPath.get(sprite.picture)?.image;
    return image && { sprite, image };
  }

  /** Stands it with the middle of its feet at `x`, `y`, at `scale` pixels a cell. Returns whether it could. */
  draw(
    context: Context,
    id: string | undefined,
    x: number,
    y: number,
    scale: number,
    stance: Stance = {},
  ): boolean {
    const found = this.get(id);
    if (!found) return false;
    const { sprite, image } = found;
    const cut = frameBox(sprite, image.width, frameOf(sprite, stance));
    const hitbox = hitboxOf(sprite);
    const zoom = scale / cellSizeOf(sprite);
    const left = -hitbox.x - hitbox.width / 2;
    const top = -hitbox.y - hitbox.height;
    context.save();
    context.translate(x, y);
    context.scale(zoom * (stance.turn ?? 1) * (sprite.faces === 'left' ? -1 : 1), zoom);
    context.imageSmoothingEnabled = !sprite.pixelated || zoom < 1;
    if (stance.color) context.drawImage(silhouette(image, cut, stance.color), left, top);
    else
      context.drawImage(
        image,
        cut.x,
        cut.y,
        cut.width,
        cut.height,
        left,
        top,
        cut.width,
        cut.height,
      );
    context.restore();
    return true;
  }

  /** Draws it standing still, as large as fits in `box`. Returns whether it could. */
  drawWithin(context: Context, id: string | undefined, box: Box): boolean {
    const sprite = this.get(id)?.sprite;
    if (!sprite) return false;
    const { width, height } = hitboxOf(sprite);
    const zoom = Math.min(
      box.width / Math.min(sprite.frame.width, width * 1.4),
      box.height / Math.min(sprite.frame.height, height * 1.25),
    );
    const feet = box.y + (box.height + Math.min(box.height, height * zoom * 1.15)) / 2;
    return this.draw(context, id, box.x + box.width / 2, feet, zoom * cellSizeOf(sprite));
  }
}

function silhouette(image: HTMLImageElement, cut: PixelBox, color: string): HTMLCanvasElement {
  const surface = createSurface(cut.width, cut.height);
  surface.drawImage(image, -cut.x, -cut.y);
  surface.globalCompositeOperation = 'source-atop';
  surface.fillStyle = color;
  surface.fillRect(0, 0, cut.width, cut.height);
  return surface.canvas;
}
