// One frame of the editor's canvas.
import {
  cellBox,
  screenX,
  screenY,
  visibleCells,
  type Camera,
  type Context,
} from '../../render/camera';
import { drawNight } from '../../render/night';
import { BEDROCK } from '../../render/terrain-painter';
import type { Point, Rectangle } from '../../tiled';
import { drawObjects } from './draw-objects';
import { drawRanges } from './draw-ranges';
import type { Editor } from './editor';
import { boundsOf } from './game-objects';
import type { Handle } from './handles';
import { boxAround } from './reshape';
import { selectedHandles } from './tools/objects';

export interface Frame {
  time: number;
  /** Pictures of a pixel a cell, laid over the map. */
  masks: { area: Rectangle; picture: HTMLCanvasElement }[];
  problems: { cell: Point; isError: boolean }[];
}

const OUTSIDE = '#0c0a12';
const ACCENT = '#f0b24b';

function outline(
  context: Context,
  camera: Camera,
  area: Rectangle,
  color: string,
  fill = '00',
): void {
  const { x, y, width, height } = cellBox(camera, area.x, area.y, area.width, area.height);
  const unit = Math.round(devicePixelRatio);
  context.fillStyle = color + fill;
  context.fillRect(x, y, width, height);
  // Dark under light, to be seen on any art.
  for (const [style, lineWidth] of [
    ['#000a', 4],
    [color, 2],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = lineWidth * unit;
    context.strokeRect(x, y, width, height);
  }
}

function drawGrid(context: Context, camera: Camera, limits: Rectangle): void {
  if (camera.scale < 6) return;
  const cells = visibleCells(camera, limits);
  const box = cellBox(camera, cells.x, cells.y, cells.width, cells.height);
  context.fillStyle = '#c9cad833';
  for (let x = cells.x; x < cells.x + cells.width; x++)
    context.fillRect(screenX(camera, x), box.y, 1, box.height);
  for (let y = cells.y; y < cells.y + cells.height; y++)
    context.fillRect(box.x, screenY(camera, y), box.width, 1);
}

function drawHandle(context: Context, camera: Camera, { at, kind }: Handle): void {
  const [x, y] = [screenX(camera, at.x), screenY(camera, at.y)];
  const half = Math.round((kind === 'middle' ? 3 : 4) * devicePixelRatio);
  context.beginPath();
  if (kind === 'box') context.rect(x - half + 1, y - half + 1, 2 * half - 2, 2 * half - 2);
  else context.arc(x, y, half, 0, 2 * Math.PI);
  context.fillStyle = kind === 'middle' ? ACCENT : '#ffffff';
  context.strokeStyle = OUTSIDE;
  context.lineWidth = 2 * devicePixelRatio;
  context.stroke();
  context.fill();
}

/** Eight would hide a small object. */
function drawHandles(context: Context, camera: Camera, handles: readonly Handle[]): void {
  const { width, height } = boxAround(handles.map(({ at }) => at));
  const isSmall = Math.max(width, height) * camera.scale < 36 * devicePixelRatio;
  for (const handle of handles)
    if (!isSmall || !handle.isSpare) drawHandle(context, camera, handle);
}

const oneCell = (cell: Point): Rectangle => ({ ...cell, width: 1, height: 1 });

export function drawFrame(context: Context, editor: Editor, frame: Frame): void {
  const { open, session, view } = editor;
  const { camera } = view;
  const { area, limits } = open;
  context.fillStyle = OUTSIDE;
  context.fillRect(0, 0, camera.width, camera.height);
  const seen = visibleCells(camera, limits);
  const ground = cellBox(camera, seen.x, seen.y, seen.width, seen.height);
  context.fillStyle = BEDROCK;
  context.fillRect(ground.x, ground.y, ground.width, ground.height);
  const darkness = Number(view.shows('night'));
  context.save();
  // A repeating background would otherwise fill the canvas, and hide where the map ends.
  if (editor.project.checked.content.movement === 'side')
    context.clip(
      new Path2D(`M${ground.x} ${ground.y}h${ground.width}v${ground.height}h${-ground.width}z`),
    );
  open.painter?.draw(context, camera, open.scene, {
    time: frame.time,
    darkness,
    parallax: view.shows('parallax'),
  });
  if (
    !editor.project.checked.content.levels.some(({ map, indoors }) => indoors && map === open.path)
  )
    drawNight(context, darkness * 0.8);
  context.restore();

  const whole = cellBox(camera, area.x, area.y, area.width, area.height);
  context.imageSmoothingEnabled = false;
  for (const { area: at, picture } of frame.masks) {
    const { x, y, width, height } = cellBox(camera, at.x, at.y, at.width, at.height);
    context.drawImage(picture, x, y, width, height);
  }
  context.strokeStyle = '#c9cad840';
  context.lineWidth = 1;
  context.strokeRect(whole.x - 0.5, whole.y - 0.5, whole.width + 1, whole.height + 1);
  const onLayer = { ...camera, x: camera.x - session.offset.x, y: camera.y - session.offset.y };
  if (view.shows('grid')) drawGrid(context, onLayer, limits);

  drawObjects(context, editor);
  drawRanges(context, editor);
  for (const { cell, isError } of frame.problems)
    outline(context, camera, oneCell(cell), isError ? '#ff6b5e' : '#ecc664', '40');
  if (view.marked) {
    outline(
      context,
      camera,
      { x: view.marked.x - 0.25, y: view.marked.y - 0.25, width: 1.5, height: 1.5 },
      '#ffffff',
    );
  }
  for (const object of session.selected)
    outline(context, camera, boundsOf(open.map, object), ACCENT);
  if (session.selection) outline(context, onLayer, session.selection, '#8bbdf5', '26');
  if (session.ghost)
    outline(context, onLayer, session.ghost, session.isErasing ? '#ff8b80' : '#ffffff', '14');
  if (session.tool === 'objects') drawHandles(context, camera, selectedHandles(session));
}
