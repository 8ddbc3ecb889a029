// The names over a map's objects.
import type { Box, Context } from '../../render/camera';

/** `x` and `y` are the middle of the top of what it names. */
export interface Caption {
  text: string;
  x: number;
  y: number;
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.y - b.y) < a.height && a.x < b.x + b.width && b.x < a.x + a.width;

const MOST_LIFTS = 2;

/** More than this many are left as they fall, since each is compared with all before it. */
const CROWD = 200;

/** One that would cover another is lifted above it, as an exit's and its arrival's often need. */
export function drawCaptions(context: Context, captions: readonly Caption[]): void {
  const unit = devicePixelRatio;
  context.font = `${11 * unit}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const mostLifts = captions.length > CROWD ? 0 : MOST_LIFTS;
  const drawn: Box[] = [];
  for (const { text, x, y } of captions) {
    const width = context.measureText(text).width + 8 * unit;
    const box = { x: x - width / 2, y: y - 16 * unit, width, height: 15 * unit };
    for (let lifts = 0; lifts < mostLifts && drawn.some((one) => overlap(one, box)); lifts++)
      box.y -= 16 * unit;
    drawn.push(box);
    context.fillStyle = '#100e18d9';
    context.fillRect(box.x, box.y, box.width, box.height);
    context.fillStyle = '#e9e5ef';
    context.fillText(text, x, box.y + 8 * unit);
  }
}
