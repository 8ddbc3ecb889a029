// What is drawn over the creatures: an aim, things in flight, blasts and speech.
import type { Answer } from '../../engine';
import type { Point } from '../../grid/directions';
import { clamp } from '../../model/decimal';
import { cellBox, type Camera, type Context } from '../../render/camera';
import type { Sprites } from '../../render/sprites';
import { drawCursor, drawDot, GOLD, INK } from './marks';
import { progress, type Missile, type Speech } from './motion';

export function tint(context: Context, camera: Camera, cells: Point[], color: string): void {
  context.fillStyle = color;
  for (const cell of cells) {
    const { x, y, width, height } = cellBox(camera, cell.x, cell.y);
    context.fillRect(x + 1, y + 1, width - 2, height - 2);
  }
}

export function drawAim(context: Context, camera: Camera, aim: Answer<'aimPreview'>): void {
  const { reach, path, blast, landing, cursor } = aim;
  tint(context, camera, reach, '#8ec9f026');
  tint(context, camera, blast, '#ff7a3c59');
  for (const cell of path) {
    const { x, y } = cellBox(camera, cell.x + 0.5, cell.y + 0.5);
    drawDot(context, x, y, camera.scale * 0.08, GOLD);
  }
  drawCursor(context, cellBox(camera, cursor.x, cursor.y), landing ? GOLD : '#ff6b6b');
  if (!landing) return;
  const { x, y } = cellBox(camera, landing.x + 0.5, landing.y + 0.5);
  context.lineWidth = camera.scale / 14;
  for (let quarter = 0; quarter < 4; quarter++) {
    context.beginPath();
    context.arc(
      x,
      y,
      camera.scale * 0.58,
      (quarter * Math.PI) / 2 + 0.3,
      ((quarter + 1) * Math.PI) / 2 - 0.3,
    );
    context.stroke();
  }
}

export function drawMissile(
  context: Context,
  camera: Camera,
  sprites: Sprites,
  { from, to, item, start, length }: Missile,
  now: number,
  classic: boolean,
): void {
  const age = progress(start, length, now);
  if (now < start || age === 1) return;
  const at = (share: number, offset: number) =>
    cellBox(
      camera,
      from.x + (to.x - from.x) * share + offset,
      from.y + (to.y - from.y) * share + offset,
    );
  if (item)
    return sprites.draw(
      context,
      item,
      'items',
      { ...at(age, 0), width: camera.scale },
      { classic },
    );
  const tail = at(Math.max(0, age - 0.25), 0.5);
  const head = at(age, 0.5);
  context.lineWidth = camera.scale / 14;
  context.strokeStyle = '#fff3d699';
  context.beginPath();
  context.moveTo(tail.x, tail.y);
  context.lineTo(head.x, head.y);
  context.stroke();
  drawDot(context, head.x, head.y, camera.scale * 0.09, '#fff3d6');
}

const SPEECH = { lines: 4, letters: 32 };

/** The start of a speech, in short lines. The log has all of it. */
export function wrapped(text: string): string[] {
  const line = new RegExp(`\\S.{0,${SPEECH.letters - 1}}(?=\\s|$)|\\S{${SPEECH.letters}}`, 'gu');
  const lines: string[] = text.match(line) ?? [];
  return lines.length > SPEECH.lines ? [...lines.slice(0, SPEECH.lines - 1), '…'] : lines;
}

export function drawSpeech(context: Context, camera: Camera, { text }: Speech, at: Point): void {
  const size = 13 * devicePixelRatio;
  const lines = wrapped(text);
  context.font = `600 ${size}px system-ui, sans-serif`;
  const width = Math.max(0, ...lines.map((line) => context.measureText(line).width)) + size * 1.2;
  const height = (lines.length * 1.25 + 0.7) * size;
  const head = cellBox(camera, at.x + 0.5, at.y);
  const left = clamp(head.x - width / 2, 0, camera.width - width);
  const top = Math.max(0, head.y - height - size / 2);
  context.fillStyle = '#f4efe2';
  context.beginPath();
  context.roundRect(left, top, width, height, size / 2);
  context.moveTo(head.x - size / 2.5, top + height - 1);
  context.lineTo(head.x + size / 2.5, top + height - 1);
  context.lineTo(head.x, top + height + size / 2);
  context.fill();
  context.fillStyle = INK;
  for (const [index, line] of lines.entries())
    context.fillText(line, left + width / 2, top + (index * 1.25 + 1) * size);
}
