// Lays one raster over another, by the blend modes of the W3C's compositing rules and Aseprite's own.
import type { Raster } from './raster';

/** Channels run from 0 to 1. */
type Color = readonly number[];
type Blend = (under: Color, over: Color) => Color;

const byChannel =
  (blend: (under: number, over: number) => number): Blend =>
  (under, over) =>
    under.map((value, i) => blend(value, over[i]!));

const screen = (a: number, b: number): number => a + b - a * b;
const hardLight = (a: number, b: number): number => (b <= 0.5 ? 2 * a * b : screen(a, 2 * b - 1));

function softLight(a: number, b: number): number {
  if (b <= 0.5) return a - (1 - 2 * b) * a * (1 - a);
  return a + (2 * b - 1) * ((a <= 0.25 ? ((16 * a - 12) * a + 4) * a : Math.sqrt(a)) - a);
}

const lightOf = ([r = 0, g = 0, b = 0]: Color): number => 0.3 * r + 0.59 * g + 0.11 * b;
const saturationOf = (color: Color): number => Math.max(...color) - Math.min(...color);

function withLightOf(color: Color, model: Color): Color {
  const light = lightOf(model);
  const moved = color.map((value) => value + light - lightOf(color));
  const [least, most] = [Math.min(...moved), Math.max(...moved)];
  const scale = least < 0 ? light / (light - least) : most > 1 ? (1 - light) / (most - light) : 1;
  return moved.map((value) => light + (value - light) * scale);
}

const withSaturationOf = (color: Color, model: Color): Color =>
  color.map(
    (value) => ((value - Math.min(...color)) * saturationOf(model)) / (saturationOf(color) || 1),
  );

/** In the order that Aseprite numbers them, from 1. Its 0 is normal. */
const BLENDS: readonly Blend[] = [
  byChannel((a, b) => a * b),
  byChannel(screen),
  byChannel((a, b) => hardLight(b, a)),
  byChannel(Math.min),
  byChannel(Math.max),
  byChannel((a, b) => a && Math.min(1, a / (1 - b))),
  byChannel((a, b) => (a === 1 ? 1 : 1 - Math.min(1, (1 - a) / b))),
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((a, b) => Math.abs(a - b)),
  byChannel((a, b) => a + b - 2 * a * b),
  (under, over) => withLightOf(withSaturationOf(over, under), under),
  (under, over) => withLightOf(withSaturationOf(under, over), under),
  (under, over) => withLightOf(over, under),
  withLightOf,
  byChannel((a, b) => Math.min(1, a + b)),
  byChannel((a, b) => Math.max(0, a - b)),
  byChannel((a, b) => a && Math.min(1, a / b)),
];

const colorAt = ({ data }: Raster, at: number): Color => [0, 1, 2].map((i) => data[at + i]! / 255);

export function blendOnto(
  target: Raster,
  source: Raster,
  { x, y, opacity, mode }: { x: number; y: number; opacity: number; mode: number },
): void {
  const blend = BLENDS[mode - 1];
  const right = Math.min(source.width, target.width - x);
  const bottom = Math.min(source.height, target.height - y);
  for (let row = Math.max(0, -y); row < bottom; row++) {
    for (let column = Math.max(0, -x); column < right; column++) {
      const from = (row * source.width + column) * 4;
      const over = (source.data[from + 3]! / 255) * opacity;
      if (over === 0) continue;
      const to = ((y + row) * target.width + x + column) * 4;
      const under = target.data[to + 3]! / 255;
      const alpha = screen(under, over);
      const mixed = blend?.(colorAt(target, to), colorAt(source, from));
      for (let i = 0; i < 3; i++) {
        const own = source.data[from + i]!;
        const laid = mixed ? own * (1 - under) + mixed[i]! * 255 * under : own;
        const kept = target.data[to + i]! * under * (1 - over);
        target.data[to + i] = Math.round((laid * over + kept) / alpha);
      }
      target.data[to + 3] = Math.round(alpha * 255);
    }
  }
}
