import type { Point } from '../../grid/directions';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import { scatter } from '../../model/hash';
import { cellBox, type Camera, type Context } from '../../render/camera';
import { lookOf } from '../../render/looks';
import type { Sprites } from '../../render/sprites';

/** The middles and radii of the puffs in a cell, in cells. They overlap those of its neighbors. */
const PUFFS = [
  [0.25, 0.3, 0.42],
  [0.75, 0.35, 0.38],
  [0.45, 0.75, 0.45],
  [0.8, 0.8, 0.3],
] as const;

function drawPuffs(context: Context, camera: Camera, { x, y }: Point): void {
  const box = cellBox(camera, x, y);
  context.globalAlpha = 0.2;
  PUFFS.forEach(([across, down, radius], index) => {
    const size = (radius + 0.15 * scatter(x, y, index)) * camera.scale;
    context.beginPath();
    context.arc(box.x + across * box.width, box.y + down * box.height, size, 0, 2 * Math.PI);
    context.fill();
  });
}

/** Terrain that no tile of the map shows is a wash of its color, with its icon or glyph. What spreads is a cloud. */
export function drawWash(
  context: Context,
  camera: Camera,
  sprites: Sprites,
  ground: TerrainDefinition,
  { x, y }: Point,
): void {
  const box = cellBox(camera, x, y);
  const isCloud = Boolean(ground.spreads);
  context.globalAlpha = 0.5;
  context.fillStyle = lookOf(ground, 'terrain').color;
  if (isCloud) drawPuffs(context, camera, { x, y });
  else context.fillRect(box.x, box.y, box.width, box.height);
  context.globalAlpha = 0.75;
  const mark = { ...cellBox(camera, x + 0.18, y + 0.18), width: camera.scale * 0.64 };
  if (ground.icon || (ground.glyph && !isCloud)) sprites.draw(context, ground, 'terrain', mark);
  context.globalAlpha = 1;
}
