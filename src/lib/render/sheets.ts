// Sprites that are cut from pictures, as against icons and glyphs.
import type { Art } from '../model/bundle';
import { own } from '../model/data';
import { cellSizeOf, hitboxOf, type SpriteDefinition } from '../model/definitions/sprites';
import { frameBox, lengthOf, pageFor, timesOf, type Cut } from '../model/sheet';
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

/** In milliseconds: keeps a moment that is just at a frame's start out of the frame before. */
const ROUNDING = 1e-6;

/** The number of the frame that shows. */
export function frameOf(
  { animations }: SpriteDefinition,
  { animation = 'idle', time = 0 }: Stance,
): number {
  const played = [animation, own(STAND_INS, animation) ?? '', 'idle']
    .map((name) => own(animations, name))
    .find(Boolean);
  if (!played) return 0;
  const elapsed = Math.max(0, time) + ROUNDING;
  let left = played.loop ? elapsed % lengthOf(played) : elapsed;
  return played.frames.at(timesOf(played).findIndex((length) => (left -= length) < 0)) ?? 0;
}

/** A sprite that can be drawn. */
export interface Sheet {
  sprite: SpriteDefinition;
  image: HTMLImageElement;
  /** Its atlas's frames, if it has one. */
  cuts?: readonly Cut[];
}

/** Draws a frame from the context's origin. One of an atlas that is another size stands in the middle. */
export function drawFrame(context: Context, { sprite, image, cuts }: Sheet, index: number): void {
  const box = cuts ? cuts[index] : frameBox(sprite, image, index);
  if (!box) return;
  context.save();
  const cut = cuts?.[index];
  if (cut) {
    const { x, y, width, height } = cut.whole;
    context.translate(
      x + Math.floor((sprite.frame.width - width) / 2),
      y + sprite.frame.height - height,
    );
    if (cut.rotated) context.transform(0, -1, 1, 0, 0, cut.width);
  }
  context.drawImage(image, box.x, box.y, box.width, box.height, 0, 0, box.width, box.height);
  context.restore();
}

export class Sheets {
  /** Settles when the pictures have loaded. Until then, sprites are missing. */
  readonly ready: Promise<unknown>;
  private readonly byPath = new Map<string | undefined, ReturnType<typeof pictureAt>>();

  constructor(
    private readonly sprites: Readonly<Record<string, SpriteDefinition>> = {},
    private readonly art: Art = {},
  ) {
    for (const { picture } of Object.values(sprites)) {
      const url = own(art.assets ?? {}, picture ?? '');
      if (url) this.byPath.set(picture, pictureAt(url));
    }
    this.ready = Promise.all([...this.byPath.values()].map(({ loading }) => loading));
  }

  get(id: string | undefined): Sheet | undefined {
    const sprite = own(this.sprites, id ?? '');
    const image = sprite && this.byPath.get(sprite.picture)?.image;
    if (!image) return undefined;
    const pages = own(this.art.atlases ?? {}, sprite.atlas ?? '');
    return { sprite, image, cuts: pages && pageFor(pages, sprite.picture)?.cuts };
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
    const { sprite } = found;
    const index = frameOf(sprite, stance);
    const hitbox = hitboxOf(sprite);
    const zoom = scale / cellSizeOf(sprite);
    const left = -hitbox.x - hitbox.width / 2;
    const top = -hitbox.y - hitbox.height;
    context.save();
    context.translate(x, y);
    context.scale(zoom * (stance.turn ?? 1) * (sprite.faces === 'left' ? -1 : 1), zoom);
    context.imageSmoothingEnabled = !sprite.pixelated || zoom < 1;
    context.translate(left, top);
    if (stance.color) context.drawImage(silhouette(found, index, stance.color), 0, 0);
    else drawFrame(context, found, index);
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

function silhouette(sheet: Sheet, index: number, color: string): HTMLCanvasElement {
  const { width, height } = sheet.sprite.frame;
  const surface = createSurface(width, height);
  drawFrame(surface, sheet, index);
  surface.globalCompositeOperation = 'source-atop';
  surface.fillStyle = color;
  surface.fillRect(0, 0, width, height);
  return surface.canvas;
}
