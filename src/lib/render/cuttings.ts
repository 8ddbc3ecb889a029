import type { Cutting, TileArt, Tint } from '../model/scenery';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../tiled/gid';
import type { Context } from './camera';
import { createSurface, type Pictures } from './surface';

const PLACEHOLDER_SIZE = 32;

export function frameAt(art: TileArt, time: number): Cutting {
  if (!art.frames) return art;
  let left = time % art.frames.reduce((sum, { duration }) => sum + duration, 0);
  return art.frames.find(({ duration }) => (left -= duration) < 0) ?? art.frames[0]!;
}

/** Each tile gets a color of its own, so that a map can be read and edited without its art. */
function placeholder({ picture, x, y }: Cutting): HTMLCanvasElement {
  const size = PLACEHOLDER_SIZE;
  const surface = createSurface(size, size);
  surface.fillStyle = `hsl(${(x * 7.3 + y * 3.1 + 215) % 360} 28% 42%)`;
  surface.fillRect(0, 0, size, size);
  surface.strokeStyle = '#0005';
  surface.strokeRect(0, 0, size, size);
  if (picture) surface.stroke(new Path2D(`M0 0L${size} ${size}M${size} 0L0 ${size}`));
  return surface.canvas;
}

function recolor(surface: Context, transparent: string | undefined, tint: Tint | undefined): void {
  const pixels = surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height);
  const { data } = pixels;
  const clear = transparent ? parseInt(transparent.slice(-6), 16) : -1;
  for (let i = 0; i < data.length; i += 4) {
    if (((data[i]! << 16) | (data[i + 1]! << 8) | data[i + 2]!) === clear) data[i + 3] = 0;
    if (tint) for (let channel = 0; channel < 4; channel++) data[i + channel]! *= tint[channel]!;
  }
  surface.putImageData(pixels, 0, 0);
}

/** By picture and cut. An edit makes a new painter, which would otherwise cut every tile again. */
const shared = new WeakMap<HTMLImageElement, Map<string, HTMLCanvasElement>>();

/** Tiles cut out of their pictures, flipped and tinted. Scaled, one never bleeds into another. */
export class Cuttings {
  private readonly cache = new WeakMap<Cutting, HTMLCanvasElement[]>();

  constructor(
    private readonly pictures: Pictures,
    private readonly tint?: Tint,
  ) {}

  /** `flags` may be a whole gid. */
  get(cutting: Cutting, flags = 0): HTMLCanvasElement {
    let flips = this.cache.get(cutting);
    if (!flips) this.cache.set(cutting, (flips = []));
    return (flips[flags >>> 29] ??= this.find(cutting, flags));
  }

  private find(cutting: Cutting, flags: number): HTMLCanvasElement {
    const picture = this.pictures.get(cutting.picture);
    if (!picture) return placeholder(cutting);
    if (!shared.has(picture)) shared.set(picture, new Map());
    const cuts = shared.get(picture)!;
    const { x, y, width, height, transparent } = cutting;
    const key = [x, y, width, height, flags >>> 29, transparent, this.tint].join();
    if (!cuts.has(key)) cuts.set(key, this.cut(picture, cutting, flags));
    return cuts.get(key)!;
  }

  private cut(picture: HTMLImageElement, cutting: Cutting, flags: number): HTMLCanvasElement {
    const width = cutting.width || picture.width;
    const height = cutting.height || picture.height;
    const isSwapped = (flags & FLIP_DIAGONAL) !== 0;
    const surface = isSwapped ? createSurface(height, width) : createSurface(width, height);
    const { canvas } = surface;
    if (flags & FLIP_HORIZONTAL) surface.transform(-1, 0, 0, 1, canvas.width, 0);
    if (flags & FLIP_VERTICAL) surface.transform(1, 0, 0, -1, 0, canvas.height);
    if (isSwapped) surface.transform(0, 1, 1, 0, 0, 0);
    surface.drawImage(picture, -cutting.x, -cutting.y);
    if (cutting.transparent || this.tint) recolor(surface, cutting.transparent, this.tint);
    return canvas;
  }
}
