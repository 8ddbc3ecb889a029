// Draws a proof on a picture of one floor: the hero's trails, the steps' numbers, and a ring round a place.
import type { Place } from '../../analysis/solver/proof';
import type { Step } from '../../analysis/solver/proof';
import type { Point } from '../../grid/directions';
import { cellBox, type Camera, type Context } from '../../render/camera';

const COLORS = { picked: '#f0b24b', other: '#ffffffb0', edge: '#000b', place: '#ff5a5a' };

const isSameFloor = (a: Place, b: Place): boolean => a.level === b.level && a.floor === b.floor;

/** The floors that a step passes, in order, ending with the one that it is done on. */
export const floorsOf = ({ trail, place }: Step): Place[] => [
  ...trail
    .slice(
      0,
      Math.max(
        0,
        trail.findLastIndex((cell) => isSameFloor(cell, place)),
      ),
    )
    .filter(
      (cell, index, all) =>
        !isSameFloor(cell, place) && all.findIndex((other) => isSameFloor(other, cell)) === index,
    ),
  place,
];

const middleOf = (camera: Camera, { x, y }: Point): Point => cellBox(camera, x + 0.5, y + 0.5);

function stroke(context: Context, path: Path2D, color: string, width: number): void {
  context.lineJoin = context.lineCap = 'round';
  for (const [style, extra] of [[COLORS.edge, 2] as const, [color, 0] as const]) {
    context.strokeStyle = style;
    context.lineWidth = (width + extra) * devicePixelRatio;
    context.stroke(path);
  }
}

/** Its corners are rounded, so that a jump looks like one. */
function pathOf(camera: Camera, floor: Place, trail: Step['trail']): Path2D {
  const path = new Path2D();
  const isJoined = (a?: Step['trail'][number], b?: Step['trail'][number]): boolean =>
    !!a && !!b && isSameFloor(a, b) && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 2;
  trail.forEach((cell, index) => {
    if (!isSameFloor(cell, floor)) return;
    const here = middleOf(camera, cell);
    const next = isJoined(cell, trail[index + 1]) ? middleOf(camera, trail[index + 1]!) : here;
    if (!isJoined(trail[index - 1], cell)) path.moveTo(here.x, here.y);
    path.quadraticCurveTo(here.x, here.y, (here.x + next.x) / 2, (here.y + next.y) / 2);
  });
  return path;
}

/** Beside the cell, so as not to hide what is on it. */
function drawNumber(
  context: Context,
  camera: Camera,
  at: Point,
  number: number,
  color: string,
): void {
  const radius = 8 * devicePixelRatio;
  const corner = cellBox(camera, at.x + 1, at.y);
  const x = Math.min(corner.x + radius * 0.7, context.canvas.width - radius);
  const y = Math.max(corner.y - radius * 0.7, radius);
  const disc = new Path2D();
  disc.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(context, disc, color, 0.5);
  context.fillStyle = color;
  context.fill(disc);
  context.fillStyle = '#000';
  context.font = `bold ${11 * devicePixelRatio}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(String(number), x, y + devicePixelRatio, 1.8 * radius);
}

const pickedLast = (steps: readonly Step[], picked: Step): Step[] => [
  ...steps.filter((step) => step !== picked),
  picked,
];

export function drawTrails(
  context: Context,
  camera: Camera,
  floor: Place,
  steps: readonly Step[],
  picked: Step,
): void {
  context.save();
  for (const step of pickedLast(steps, picked)) {
    const [color, width] = step === picked ? [COLORS.picked, 3] : [COLORS.other, 1.5];
    stroke(context, pathOf(camera, floor, step.trail), color, width);
  }
  context.restore();
}

export function drawNumbers(
  context: Context,
  camera: Camera,
  floor: Place,
  steps: readonly Step[],
  picked: Step,
): void {
  context.save();
  for (const step of pickedLast(steps, picked)) {
    const { x, y } = step.place;
    if (!isSameFloor(step.place, floor) || x === undefined || y === undefined) continue;
    const color = step === picked ? COLORS.picked : '#fff';
    drawNumber(context, camera, { x, y }, steps.indexOf(step) + 1, color);
  }
  context.restore();
}

export function drawRing(context: Context, camera: Camera, { x, y }: Place): void {
  if (x === undefined || y === undefined) return;
  const middle = middleOf(camera, { x, y });
  const ring = new Path2D();
  const halfCell = middle.x - cellBox(camera, x, y).x;
  ring.arc(middle.x, middle.y, 1.4 * halfCell + 6 * devicePixelRatio, 0, 2 * Math.PI);
  context.save();
  stroke(context, ring, COLORS.place, 3);
  context.restore();
}
