import type { Box, Context } from './camera';
import { AROUND } from './dungeon-tiles';
import { lookOf, type Appearance, type SpriteKind } from './looks';
import { Sheets, type Stance } from './sheets';
import { createSurface } from './surface';

/** SVG path data on a 512×512 square, by icon name. */
export type Icons = Readonly<Record<string, string>>;

export interface SpriteStyle extends Stance {
  /** Draws the glyph even where there is an icon. */
  classic?: boolean;
  mirrored?: boolean;
}

const OUTLINE = '#100e18';
const CACHE_LIMIT = 600;

/** Shared by all who draw with the same icons, so that it outlasts an edit of the game. */
const caches = new WeakMap<Icons, Map<string, HTMLCanvasElement>>();

/** Draws creatures and items by their sprites, or else as tinted, outlined icons or glyphs. */
export class Sprites {
  private readonly cache: Map<string, HTMLCanvasElement>;

  constructor(
    private readonly icons: Icons,
    readonly sheets = new Sheets(),
  ) {
    this.cache = caches.get(icons) ?? new Map();
    caches.set(icons, this.cache);
  }

  /** `box` is the cell on the canvas, as `cellBox` gives it. */
  draw(context: Context, of: Appearance, kind: SpriteKind, box: Box, style?: SpriteStyle): void {
    const x = box.x + box.width / 2;
    const y = box.y + box.width;
    if (!style?.classic && this.sheets.draw(context, of.sprite, x, y, box.width, style)) return;
    const picture = this.picture(of, kind, Math.max(1, Math.round(box.width)), style);
    context.drawImage(picture, Math.round(box.x), Math.round(box.y));
  }

  /** Stands it with the middle of its feet at `x`, `y`. An icon is drawn a cell wide, and turns as a sprite does. */
  stand(
    context: Context,
    of: Appearance,
    kind: SpriteKind,
    { x, y, width }: Omit<Box, 'height'>,
    stance: Stance,
  ): void {
    if (this.sheets.draw(context, of.sprite, x, y, width, stance)) return;
    const size = Math.max(1, Math.round(width * 1.1));
    context.save();
    context.translate(x, y);
    context.scale(stance.turn ?? 1, 1);
    context.drawImage(this.picture(of, kind, size, stance), -size / 2, -size * 0.92);
    context.restore();
  }

  /** A square canvas that is shared with later callers: copy from it, and never draw on it. */
  picture(of: Appearance, kind: SpriteKind, size: number, style?: SpriteStyle): HTMLCanvasElement {
    if (!style?.classic && this.sheets.get(of.sprite)) {
      const surface = createSurface(size, size);
      this.sheets.drawWithin(surface, of.sprite, { x: 0, y: 0, width: size, height: size });
      return surface.canvas;
    }
    const { glyph, icon, color: ownColor } = lookOf(of, kind);
    const color = style?.color ?? ownColor;
    const hasIcon = !style?.classic && icon !== undefined && Object.hasOwn(this.icons, icon);
    const isMirrored = hasIcon && style?.mirrored === true;
    const key = [size, kind, color, isMirrored, hasIcon, hasIcon ? icon : glyph].join();
    let picture = this.cache.get(key);
    if (!picture) {
      const figure = createSurface(size, size);
      figure.fillStyle = color;
      if (hasIcon) fillIcon(figure, this.icons[icon]!, kind === 'items' ? 0.7 : 0.86, isMirrored);
      else fillGlyph(figure, glyph);
      picture = outlined(figure, hasIcon);
      if (this.cache.size >= CACHE_LIMIT) this.cache.clear();
      this.cache.set(key, picture);
    }
    return picture;
  }
}

function fillIcon(figure: Context, path: string, share: number, isMirrored: boolean): void {
  const size = figure.canvas.width;
  const scale = (size * share) / 512;
  figure.translate(size / 2, size / 2);
  figure.scale(isMirrored ? -scale : scale, scale);
  figure.translate(-256, -256);
  figure.fill(new Path2D(path));
  const light = figure.createLinearGradient(0, 0, 0, 512);
  light.addColorStop(0, '#ffffff55');
  light.addColorStop(0.45, '#ffffff00');
  light.addColorStop(0.55, '#1a103000');
  light.addColorStop(1, '#1a103050');
  figure.globalCompositeOperation = 'source-atop';
  figure.fillStyle = light;
  figure.fillRect(0, 0, 512, 512);
}

function fillGlyph(figure: Context, glyph: string): void {
  const size = figure.canvas.width;
  figure.font = `bold ${size * 0.8}px ui-monospace, Menlo, Consolas, monospace`;
  figure.textAlign = 'center';
  figure.textBaseline = 'middle';
  figure.fillText(glyph, size / 2, size * 0.54, size);
}

function outlined({ canvas: figure }: Context, hasShadow: boolean): HTMLCanvasElement {
  const size = figure.width;
  const sprite = createSurface(size, size);
  const reach = Math.max(1, Math.round(size / 28));
  for (const [dx, dy] of AROUND) sprite.drawImage(figure, dx * reach, dy * reach);
  sprite.globalCompositeOperation = 'source-in';
  sprite.fillStyle = OUTLINE;
  sprite.fillRect(0, 0, size, size);
  sprite.globalCompositeOperation = 'source-over';
  if (hasShadow) {
    sprite.fillStyle = `${OUTLINE}59`;
    sprite.ellipse(size / 2, size * 0.87, size * 0.36, size * 0.11, 0, 0, 2 * Math.PI);
    sprite.fill();
  }
  sprite.drawImage(figure, 0, 0);
  return sprite.canvas;
}
