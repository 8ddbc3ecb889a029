// A floor while it is being built. Its edge stays solid, so no step here needs a bounds check.
import { flood, lacks, type Flood } from '../grid/flood';
import { Grid } from '../grid/grid';
import { scratchList } from '../grid/scratch';
import type { DataMap } from '../model/data';
import type { VaultPlacement } from '../model/dressing';
import {
  completeObject,
  type MapObject,
  type ObjectClass,
  type ObjectFormat,
} from '../model/level-map';

export const WALL = 1;
/** Open, but never the only way to somewhere else: a vault, a pool, a character or stairs. */
export const ASIDE = 2;
export const LOCK = 4;
/** Must stay as it is: neither walled up nor flooded. */
export const KEPT = 8;
/** Something stands here. */
export const TAKEN = 16;
export const VAULT = 32;
/** A secret door, or what lies only behind such doors. */
export const HIDDEN = 64;

/** What a sure way never crosses, once the hero has the keys. */
export const OFF_PATH = WALL | ASIDE;

const blanks = new Map<ObjectClass, MapObject>();
const cellList = scratchList(Int32Array);

export class FloorDraft {
  /** For each cell, some of the bits above. An algorithm sees only walls. */
  readonly marks: Uint8Array;
  readonly grid: Grid;
  readonly objects: MapObject[] = [];
  readonly vaults: VaultPlacement[] = [];
  readonly terrain = new Map<string, number[]>();
  /** What to add to a cell for a straight step. */
  readonly sides: readonly number[];
  start = -1;
  stairs = -1;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly format: ObjectFormat,
  ) {
    this.marks = new Uint8Array(width * height).fill(WALL);
    this.grid = new Grid(width, height, this.marks);
    this.sides = [-width, 1, width, -1];
  }

  has(cell: number, marks: number): boolean {
    return (this.marks[cell]! & marks) !== 0;
  }

  mark(cell: number, marks: number): void {
    this.marks[cell]! |= marks;
  }

  isEdge(cell: number): boolean {
    const { width, marks } = this;
    const x = cell % width;
    return x === 0 || x === width - 1 || cell < width || cell >= marks.length - width;
  }

  /** In reading order. The result holds until the next call. */
  cellsWithout(marks: number): Int32Array {
    const all = this.marks;
    const listed = cellList(all.length);
    let count = 0;
    for (let cell = 0; cell < all.length; cell++) {
      listed[count] = cell;
      count += lacks(all[cell]!, marks);
    }
    return listed.subarray(0, count);
  }

  /** Straight steps from a cell. The result holds until the next flood. */
  flood(from: number, barriers: number): Flood {
    return flood(this.marks, this.width, from, barriers);
  }

  /** Steps between two cells if there were no walls. */
  gap(a: number, b: number): number {
    const { width } = this;
    const rows = Math.floor(a / width) - Math.floor(b / width);
    return Math.max(Math.abs((a % width) - (b % width)), Math.abs(rows));
  }

  /** Whether a cell's open neighbors touch one another, so that no way needs the cell itself. */
  isSpare(cell: number): boolean {
    const { offsets } = this.grid;
    let open = 0;
    for (let way = 0; way < 8; way++)
      open |= lacks(this.marks[cell + offsets[way]!]!, OFF_PATH) << way;
    open |= open << 8;
    let arcs = 0;
    // An arc ends at an open side that no open corner joins to the next side.
    for (let way = 0; way < 8; way += 2) if ((open >> way) & 1 && ((open >> way) & 7) !== 7) arcs++;
    return arcs <= 1;
  }

  /** As `isSpare`, but a way round may be as long as it likes. */
  canDoWithout(cell: number): boolean {
    if (this.isSpare(cell)) return true;
    const near = this.sides.map((side) => cell + side).filter((c) => !this.has(c, OFF_PATH));
    this.mark(cell, ASIDE);
    const { steps } = this.flood(near[0]!, OFF_PATH);
    this.marks[cell]! &= ~ASIDE;
    return near.every((other) => steps[other]! >= 0);
  }

  /** `properties` must have their defaults filled in. */
  add(name: ObjectClass, cell: number, properties?: DataMap): void {
    if (!blanks.has(name))
      blanks.set(name, completeObject(this.format, name, { id: 0, x: 0, y: 0 }));
    const id = this.objects.length + 1;
    const { x, y } = this.grid.pointOf(cell);
    this.objects.push(Object.assign({}, blanks.get(name), { id, x, y }, properties));
    this.mark(cell, TAKEN);
  }

  lay(terrain: string, cells: number[]): void {
    this.terrain.set(terrain, [...(this.terrain.get(terrain) ?? []), ...cells]);
  }
}
