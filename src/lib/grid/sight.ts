import type { Point } from './directions';
import type { Grid } from './grid';

/**
 * What can be seen from one cell, by symmetric shadowcasting: if an open cell sees another, the
 * other sees it. Slopes are fractions of whole numbers, so every machine agrees.
 */
export class Sight {
  private readonly stamps: Uint32Array;
  private stamp = 0;
  private x = -1;
  private y = -1;
  private range = -1;
  private memory: Uint8Array | undefined;

  // The quadrant being scanned: how far its edges are, and the cell steps ahead and sideways.
  private depthLimit = 0;
  private leftLimit = 0;
  private rightLimit = 0;
  private ahead = 0;
  private sideways = 0;

  constructor(private readonly opaque: Grid) {
    this.stamps = new Uint32Array(opaque.blocked.length);
  }

  /** Whether a cell this far off lies in the round pool of light within a square `range`. */
  static isLit(dx: number, dy: number, range: number): boolean {
    return dx * dx + dy * dy <= range * (range + 1);
  }

  /** Looks up to `range` steps in every direction, and marks the lit cells in `memory`. */
  lookFrom({ x, y }: Point, range: number, memory?: Uint8Array): this {
    if (x === this.x && y === this.y && range === this.range && !memory) return this;
    this.x = x;
    this.y = y;
    this.range = range;
    this.memory = memory;
    const { width, height } = this.opaque;
    this.stamps[y * width + x] = ++this.stamp;
    if (memory) memory[y * width + x] = 1;
    this.scanQuadrant(-width, 1, y, x, width - 1 - x);
    this.scanQuadrant(width, 1, height - 1 - y, x, width - 1 - x);
    this.scanQuadrant(-1, width, x, y, height - 1 - y);
    this.scanQuadrant(1, width, width - 1 - x, y, height - 1 - y);
    return this;
  }

  reaches(cell: number): boolean {
    return this.stamps[cell] === this.stamp;
  }

  private scanQuadrant(
    ahead: number,
    sideways: number,
    depth: number,
    left: number,
    right: number,
  ) {
    this.ahead = ahead;
    this.sideways = sideways;
    this.depthLimit = Math.min(depth, this.range);
    this.leftLimit = -left;
    this.rightLimit = right;
    this.scan(1, -1, 1, 1, 1);
  }

  /** Scans rows outward between the slopes `from / fromOver` and `to / toOver`. */
  private scan(depth: number, from: number, fromOver: number, to: number, toOver: number): void {
    const { stamps, stamp, memory, sideways, range } = this;
    const { blocked, width } = this.opaque;
    for (; depth <= this.depthLimit; depth++) {
      const first = Math.floor((2 * depth * from + fromOver) / (2 * fromOver));
      const last =
        Math.min(Math.ceil((2 * depth * to - toOver) / (2 * toOver)), this.rightLimit) | 0;
      const row = this.y * width + this.x + depth * this.ahead;
      let wasOpen = false;
      let wasWall = false;
      for (let column = Math.max(first, this.leftLimit) | 0; column <= last; column++) {
        const cell = row + column * sideways;
        const isWall = blocked[cell] !== 0;
        if (isWall || (column * fromOver >= depth * from && column * toOver <= depth * to)) {
          stamps[cell] = stamp;
          if (memory && Sight.isLit(column, depth, range)) memory[cell] = 1;
        }
        if (isWall && wasOpen) this.scan(depth + 1, from, fromOver, 2 * column - 1, 2 * depth);
        if (!isWall && wasWall) {
          from = 2 * column - 1;
          fromOver = 2 * depth;
        }
        wasOpen = !isWall;
        wasWall = isWall;
      }
      if (!wasOpen) return;
    }
  }
}
