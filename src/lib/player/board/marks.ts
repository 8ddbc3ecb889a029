// Everything on the board that is neither a tile nor a sprite.
import type { Box, Context } from '../../render/camera';

export const INK = '#0b0a12';
export const GOLD = '#ffd166';
export const FRIEND = '#6fcf8a';

export const healthColor = (share: number): string =>
  share > 0.6 ? '#6fcf8a' : share > 0.3 ? '#f2b84b' : '#f0605d';

export function drawHealthBar(context: Context, cell: Box, share: number): void {
  const unit = Math.max(1, Math.round(cell.width / 32));
  const x = cell.x + 4 * unit;
  const y = cell.y + cell.height - 3 * unit;
  const width = cell.width - 8 * unit;
  context.fillStyle = INK;
  context.fillRect(x - unit, y - unit, width + 2 * unit, 4 * unit);
  context.fillStyle = healthColor(share);
  context.fillRect(x, y, Math.ceil(width * share), 2 * unit);
}

/** `at` is where the middle of the text goes. */
export function drawLabel(context: Context, text: string, at: Box, color: string): void {
  context.font = `800 ${at.height}px system-ui, sans-serif`;
  context.lineWidth = at.height / 4;
  context.lineJoin = 'round';
  context.strokeStyle = INK;
  context.fillStyle = color;
  context.strokeText(text, at.x, at.y);
  context.fillText(text, at.x, at.y);
}

export function drawCursor(context: Context, { x, y, width, height }: Box, color = GOLD): void {
  context.lineWidth = Math.max(1, width / 24);
  context.strokeStyle = color;
  context.beginPath();
  context.roundRect(x + 1, y + 1, width - 2, height - 2, width / 8);
  context.stroke();
}

export function drawAllyRing(context: Context, { x, y, width }: Box): void {
  context.lineWidth = Math.max(1, width / 18);
  context.strokeStyle = FRIEND;
  context.beginPath();
  context.ellipse(x + width / 2, y + width * 0.8, width * 0.45, width * 0.18, 0, 0, 2 * Math.PI);
  context.stroke();
}

export function drawDot(
  context: Context,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  context.lineWidth = radius;
  context.strokeStyle = INK;
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.stroke();
  context.fill();
}
