import type { WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import { cellBox, type Camera, type Context } from '../../render/camera';
import { createSurface } from '../../render/surface';

type Shade = [red: number, green: number, blue: number, alpha: number];

// All are near the color of bedrock, so that the rock behind a wall fades into the unknown.
const UNKNOWN: Shade = [22, 19, 31, 255];
const REMEMBERED: Shade = [20, 20, 36, 172];
const STEPS = 64;
const LIT = Array.from({ length: STEPS + 1 }, (_, step): Shade => {
  return [22, 19, 31, 140 * (step / STEPS) ** 2.2];
});

/** Shades across one cell. They are stretched smoothly, which softens each shadow's edge. */
const SAMPLES = 3;

/** Warms and brightens the ground near the torch, and leaves what is dark as it is. */
export function drawGlow(context: Context, camera: Camera, torch: Point, range: number): void {
  const { x, y, width } = cellBox(camera, torch.x + 0.5, torch.y + 0.5, range);
  const glow = context.createRadialGradient(x, y, 0, x, y, width);
  glow.addColorStop(0, '#ffd08aa0');
  glow.addColorStop(1, '#ffb05400');
  context.globalCompositeOperation = 'overlay';
  context.fillStyle = glow;
  context.fillRect(x - width, y - width, 2 * width, 2 * width);
  context.globalCompositeOperation = 'source-over';
}

/** Light that falls off from the hero, into the dim of memory and the black of the unknown. */
export class Darkness {
  private readonly surface = createSurface(1, 1);

  draw(context: Context, camera: Camera, world: WorldView, torch: Point): void {
    const { walls } = world.terrain;
    const left = Math.floor(camera.x) - 1;
    const top = Math.floor(camera.y) - 1;
    const columns = Math.ceil(camera.width / camera.scale) + 3;
    const rows = Math.ceil(camera.height / camera.scale) + 3;
    const image = new ImageData(columns * SAMPLES, rows * SAMPLES);
    const reach = world.sightRange + 0.5;

    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const at = { x: left + column, y: top + row };
        const isKnown = walls.contains(at.x, at.y) && world.floor.seen[walls.cellAt(at)];
        const unlit = world.isVisible(at) ? undefined : isKnown ? REMEMBERED : UNKNOWN;
        for (let sample = 0; sample < SAMPLES * SAMPLES; sample++) {
          const i = sample % SAMPLES;
          const j = Math.floor(sample / SAMPLES);
          const dx = at.x + (i + 0.5) / SAMPLES - 0.5 - torch.x;
          const dy = at.y + (j + 0.5) / SAMPLES - 0.5 - torch.y;
          const shade = unlit ?? LIT[Math.round(STEPS * Math.min(1, Math.hypot(dx, dy) / reach))]!;
          image.data.set(shade, 4 * ((row * SAMPLES + j) * image.width + column * SAMPLES + i));
        }
      }
    }

    const { canvas } = this.surface;
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;
    this.surface.putImageData(image, 0, 0);
    const box = cellBox(camera, left, top, columns, rows);
    context.imageSmoothingEnabled = true;
    context.drawImage(canvas, box.x, box.y, box.width, box.height);
  }
}
