import type { Point } from '../../grid/directions';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import { cellBox, type Camera, type Context } from '../../render/camera';
import { lookOf } from '../../render/looks';
import type { Sprites } from '../../render/sprites';

/** Terrain that no tile of the map shows is a wash of its color, with its icon or glyph. */
export function drawWash(
  context: Context,
  camera: Camera,
  sprites: Sprites,
  ground: TerrainDefinition,
  { x, y }: Point,
): void {
  const box = cellBox(camera, x, y);
  context.globalAlpha = 0.5;
  context.fillStyle = lookOf(ground, 'terrain').color;
  context.fillRect(box.x, box.y, box.width, box.height);
  context.globalAlpha = 0.75;
  const mark = { ...cellBox(camera, x + 0.18, y + 0.18), width: camera.scale * 0.64 };
  if (ground.icon || ground.glyph) sprites.draw(context, ground, 'terrain', mark);
  context.globalAlpha = 1;
}
