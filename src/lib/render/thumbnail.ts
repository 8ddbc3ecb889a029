import type { LevelMap } from '../model/level-map';
import { fitting } from './camera';
import { BEDROCK, TerrainPainter } from './terrain-painter';

/** Fills a canvas with the whole of a level, drawn or generated. */
export async function drawThumbnail(canvas: HTMLCanvasElement, map: LevelMap): Promise<void> {
  const painter = new TerrainPainter(map);
  await painter.ready;
  const context = canvas.getContext('2d')!;
  context.fillStyle = BEDROCK;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const { width, height } = canvas;
  painter.draw(context, fitting({ width, height }, { ...map, x: 0, y: 0 }));
}
