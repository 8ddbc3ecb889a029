// Everything on the board that is neither a tile nor a sprite.
import { knownItems, knownTerrain } from '../../engine/grid/memory';
import type { World } from '../../engine/grid/world';
import { creaturesInSight, knownFixtures, knownLurkers, sideOf } from '../../engine/observe';
import type { Box, Context } from '../../render/camera';

export const INK = '#0b0a12';
export const GOLD = '#ffd166';
const FRIEND = '#6fcf8a';

export const healthColor = (share: number): string =>
  share > 0.6 ? '#6fcf8a' : share > 0.3 ? '#f2b84b' : '#f0605d';

export function drawHealthBar(context: Context, cell: Box, share: number): void {
  const unit = Math.max(1, Math.round(cell.width / 32));
  const [x, y, width] = [cell.x + 4 * unit, cell.y + cell.height - 3 * unit, cell.width - 8 * unit];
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

const MOST_PIPS = 4;

/** A dot for each status, down the cell's left side. */
export function drawPips(context: Context, { x, y, width }: Box, colors: string[]): void {
  for (const [index, color] of colors.slice(0, MOST_PIPS).entries())
    drawDot(context, x + width * 0.1, y + width * (0.12 + index * 0.2), width * 0.08, color);
}

/** Draws the known floor at one pixel a cell, on a canvas of the floor's size. */
export function drawMinimap(context: Context, world: World): void {
  const { floor, state } = world;
  const { walls } = knownTerrain(world);
  const dot = ({ x, y }: { x: number; y: number }, color: string): void => {
    context.fillStyle = color;
    if (floor.seen[walls.cellAt({ x, y })]) context.fillRect(x, y, 1, 1);
  };
  const image = new ImageData(walls.width, walls.height);
  floor.seen.forEach((isSeen, cell) => {
    if (isSeen && !walls.blocked[cell]) image.data.set([104, 100, 138, 255], cell * 4);
  });
  context.putImageData(image, 0, 0);
  for (const item of [...knownItems(world), ...knownLurkers(world)]) dot(item, '#8ec9f0');
  for (const fixture of knownFixtures(world)) dot(fixture, GOLD);
  for (const one of creaturesInSight(world))
    dot(one, sideOf(world, one) === 'foe' ? '#f0605d' : FRIEND);
  dot(state.hero, '#fff');
}
