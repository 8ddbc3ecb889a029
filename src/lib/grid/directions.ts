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

export function neighbor({ x, y }: Point, direction: Direction): Point {
  const way = DIRECTIONS.indexOf(direction);
  return { x: x + DX[way]!, y: y + DY[way]! };
}

/** The direction whose step best leads from one cell toward another. */
export function directionToward(from: Point, to: Point): Direction | undefined {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  return DIRECTIONS.find((_, way) => DX[way] === dx && DY[way] === dy);
}
