// Which cells a gesture covers.
import type { Cells, Rectangle } from '../cells';
import type { Point } from '../model';

export const contains = (area: Rectangle, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** The rectangle with these two cells at opposite corners. */
export const spanning = (a: Point, b: Point): Rectangle => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
});

export function intersection(a: Rectangle, b: Rectangle): Rectangle | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Both ends included. Without `diagonals`, each cell shares a side with the next, as walls must. */
export function line(from: Point, to: Point, diagonals = true): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const points = [from];
  for (let step = 1; step <= steps; step++) {
    const last = points.at(-1)!;
    const x = from.x + Math.round(((to.x - from.x) * step) / steps);
    const y = from.y + Math.round(((to.y - from.y) * step) / steps);
    if (!diagonals && x !== last.x && y !== last.y) points.push({ x, y: last.y });
    points.push({ x, y });
  }
  return points;
}

export function rectangle({ x, y, width, height }: Rectangle, filled = true): Point[] {
  const points: Point[] = [];
  for (let row = 0; row < height; row++) {
    const step = filled || row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += step) points.push({ x: x + column, y: y + row });
  }
  return points;
}

/**
 * The cells within `bounds` that are like `start` and joined to it by their sides.
 * Gives nothing if there are more than `limit`.
 */
export function flood(cells: Cells, start: Point, bounds: Rectangle, limit = Infinity): Point[] {
  if (!contains(bounds, start)) return [];
  const gid = cells.get(start.x, start.y);
  const seen = new Uint8Array(bounds.width * bounds.height);
  const found: Point[] = [];
  const visit = (x: number, y: number): void => {
    const index = (y - bounds.y) * bounds.width + x - bounds.x;
    if (!contains(bounds, { x, y }) || seen[index]) return;
    seen[index] = 1;
    if (cells.get(x, y) === gid) found.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of found) {
    if (found.length > limit) return [];
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return found;
}
