import type { Context } from './camera';

/** Darkens all that has been drawn, by `darkness` from 0 to 1, but for a pool of light round `lamp`. */
export function drawNight(
  context: Context,
  darkness: number,
  lamp?: { x: number; y: number; radius: number },
): void {
  if (darkness <= 0) return;
  const NIGHT = '#5560ad';
  const pool =
    lamp &&
    context.createRadialGradient(lamp.x, lamp.y, lamp.radius / 8, lamp.x, lamp.y, lamp.radius);
  pool?.addColorStop(0, '#f3e2d2');
  pool?.addColorStop(1, NIGHT);
  context.save();
  context.globalAlpha = darkness;
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = pool ?? NIGHT;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}
