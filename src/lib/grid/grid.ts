import { DX, DY, type Point } from './directions';
import { lacks } from './flood';

/** A call takes only so many arguments. */
const LONGEST_RUN = 8192;

function textOf(codes: number[]): string {
  let text = '';
  for (let i = 0; i < codes.length; i += LONGEST_RUN)
    text += String.fromCharCode(...codes.slice(i, i + LONGEST_RUN));
  return text;
}

/** A rectangle of cells, each blocked or not. A cell is its index: `y * width + x`. */
export class Grid {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly blocked: Uint8Array = new Uint8Array(width * height),
    /** What to add to a cell to step in each direction. */
    readonly offsets: Int32Array = Int32Array.from(
      DX,
      (dx, direction) => DY[direction]! * width + dx,
    ),
  ) {}

  static fromRows(rows: readonly string[], blocking: string): Grid {
    const grid = new Grid(rows[0]?.length ?? 0, rows.length);
    const code = blocking.charCodeAt(0);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++)
        grid.blocked[y * grid.width + x] = lacks(row.charCodeAt(x) ^ code, 0xffff);
    });
    return grid;
  }

  toRows(blocking: string, open: string): string[] {
    const { width, blocked } = this;
    const solid = blocking.charCodeAt(0);
    const clear = open.charCodeAt(0);
    const codes = new Array<number>(width).fill(clear);
    return Array.from({ length: this.height }, (_, y) => {
      for (let x = 0; x < width; x++) codes[x] = blocked[y * width + x] ? solid : clear;
      return textOf(codes);
    });
  }

  copy(): Grid {
    return new Grid(this.width, this.height, this.blocked.slice(), this.offsets);
  }

  cellAt({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Everything outside the grid is blocked. */
  isBlocked(x: number, y: number): boolean {
    return !this.contains(x, y) || this.blocked[y * this.width + x] !== 0;
  }

  /** A diagonal is pinched when both cells beside it are blocked. */
  isPinched(x: number, y: number, dx: number, dy: number): boolean {
    return dx !== 0 && dy !== 0 && this.isBlocked(x + dx, y) && this.isBlocked(x, y + dy);
  }

  openCells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.blocked.length; cell++)
      if (!this.blocked[cell]) cells.push(cell);
    return cells;
  }
}
