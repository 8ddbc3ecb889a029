/** Clockwise from north, which is up. The even ones are the straight ones. */
export const DIRECTIONS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const DX: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Sets of directions, a bit each. */
export const EIGHT_WAYS = 0b11111111;
export const FOUR_WAYS = 0b01010101;

export interface Point {
  x: number;
  y: number;
}

/** Steps between two cells on open ground, diagonals included. */
export const distance = (a: Point, b: Point): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** `direction` is an index into `DIRECTIONS`. */
export const adjacent = ({ x, y }: Point, direction: number): Point => ({
  x: x + (DX[direction] ?? 0),
  y: y + (DY[direction] ?? 0),
});

export const neighbor = (from: Point, direction: Direction): Point =>
  adjacent(from, DIRECTIONS.indexOf(direction));

/** The direction whose step best leads from one cell toward another. */
export function directionToward(from: Point, to: Point): Direction | undefined {
  const dx = Math.sign(to.x - from.x);
  const dy = Math.sign(to.y - from.y);
  return DIRECTIONS.find((_, heading) => DX[heading] === dx && DY[heading] === dy);
}

export const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The first `length` cells of the straight line that leaves `from` through `through`. */
export function lineFrom(from: Point, through: Point, length = distance(from, through)): Point[] {
  const steps = distance(from, through);
  const along = (start: number, end: number, step: number): number =>
    start +
    Math.sign(end - start) * Math.floor((2 * step * Math.abs(end - start) + steps) / (2 * steps));
  const line: Point[] = [];
  for (let step = 1; steps > 0 && step <= length; step++)
    line.push({ x: along(from.x, through.x, step), y: along(from.y, through.y, step) });
  return line;
}
