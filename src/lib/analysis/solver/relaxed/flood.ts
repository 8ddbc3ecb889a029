// Where the hero of the relaxed game gets to on one floor. It only ever grows.
import { DX, DY } from '../../../grid/directions';
import type { Fact } from '../../../model/footprint';
import { toCell, UNITS, type Build } from '../../../physics/body';
import { Areas, type Layout } from './areas';
import type { Spot } from '../model';

/** What stands in the way until all of its `needs` are had. */
export interface Gate {
  needs: readonly Fact[];
  spot?: Spot;
  terrain?: string;
  /** The hero can get onto it, and no further. */
  isExit?: boolean;
}

/** How some cells were come to: by arriving on the floor, or through a gate. */
export interface Opening<Cause> {
  parent?: Opening<Cause>;
  gate?: Gate;
  cause?: Cause;
}

export interface Ground extends Layout {
  gates: ReadonlyMap<number, Gate[]>;
  /** In a side view: the hero's build, and the cells that could bear it without being walls. */
  jumps?: { build: Build; perches: ReadonlySet<number> };
}

/** How many rows a jump can land above its takeoff and, by rows below that, how many columns it could cover. */
function spansOf(build: Build, rows: number): { rise: number; spans: number[] } {
  const spans: number[] = [];
  let y = 0;
  let vy = -build.leap;
  let steps = build.forgiveness;
  for (; vy < 0; steps++, vy += build.gravity) y += vy;
  const rise = Math.floor(-y / UNITS);
  for (let row = -rise; row <= rows; row++) {
    for (; y <= row * UNITS; steps++) y += vy = Math.min(build.fallSpeed, vy + build.gravity);
    spans.push(Math.ceil((steps * build.speed + 2 * build.halfWidth) / UNITS));
  }
  return { rise, spans };
}

export class Flood<Cause> {
  /** On the grid, where it marks whole areas. In a side view it marks cells. */
  private readonly areas: Areas | undefined;
  /** By area or cell, one more than the index of its opening. */
  private readonly marks: number[] | Int32Array;
  private readonly openings: Opening<Cause>[] = [];
  /** The cells with a gate that it has come up against, each with the cell that it came from. */
  private readonly stops = new Map<number, number>();
  /** In a side view, the cells that are jumped from. */
  readonly footings = new Set<number>();
  count = 0;

  constructor(
    readonly ground: Ground,
    private readonly isOpen: (gate: Gate) => boolean,
  ) {
    this.areas = ground.jumps ? undefined : Areas.of(ground);
    this.marks = this.areas ? [] : new Int32Array(ground.walls.blocked.length);
  }

  private markAt(cell: number): number {
    return this.marks[this.areas ? (this.areas.ids[cell] ?? 0) : cell] ?? 0;
  }

  openingAt(cell: number): Opening<Cause> | undefined {
    return this.openings[this.markAt(cell) - 1];
  }

  /** The opening of a cell within `across` columns, and from `above` rows over it to `below` under it. */
  openingNear(cell: number, across = 1, above = 1, below = 1): Opening<Cause> | undefined {
    const { walls } = this.ground;
    const { x, y } = walls.pointOf(cell);
    let first = Infinity;
    for (let row = Math.max(0, y - above); row <= y + below; row++)
      for (let column = x - across; column <= x + across; column++)
        if (walls.contains(column, row))
          first = Math.min(first, this.markAt(row * walls.width + column) || Infinity);
    return this.openings[first - 1];
  }

  /** The gates that it has come up against, and that are still shut. */
  get shutGates(): Gate[] {
    return [...this.stops.keys()].flatMap((cell) => this.shutGateAt(cell) ?? []);
  }

  shutGateAt(cell: number): Gate | undefined {
    return this.ground.gates.get(cell)?.find((gate) => !this.isOpen(gate));
  }

  /** Whatever is on that cell, the hero is there, and can step off it. */
  arrive(cell: number, opening: Opening<Cause>): void {
    this.spread([cell], opening);
  }

  /** Goes on through the gates that have opened since. Returns whether there were any. */
  resume(): boolean {
    if (this.stops.size === 0) return false;
    const opened = [...this.stops].filter(([cell]) => !this.shutGateAt(cell));
    for (const [cell, from] of opened) {
      this.stops.delete(cell);
      const opening = { parent: this.openingAt(from), gate: this.ground.gates.get(cell)?.[0] };
      this.spread(this.ground.jumps ? [...this.footings] : [cell], opening);
    }
    return opened.length > 0;
  }

  private mark(cell: number): void {
    if (this.markAt(cell) !== 0) return;
    const area = this.areas?.at(cell);
    this.marks[area?.id ?? cell] = this.openings.length;
    this.count += area?.size ?? 1;
  }

  /** Gates are passed by `resume` alone, so that what lies behind each has an opening of its own. */
  private isStopped(from: number, to: number): boolean {
    const gates = this.ground.gates.get(to);
    if (!gates || (this.markAt(to) !== 0 && !this.stops.has(to))) return false;
    if (this.ground.jumps && !this.shutGateAt(to)) return false;
    if (!this.stops.has(to)) this.stops.set(to, from);
    if (gates.every((gate) => gate.isExit || this.isOpen(gate))) this.mark(to);
    return true;
  }

  private spread(cells: number[], opening: Opening<Cause>): void {
    this.openings.push(opening);
    for (const cell of cells) this.mark(cell);
    if (this.ground.jumps) return this.jumpFrom(cells, this.ground.jumps);
    for (const from of cells)
      for (const to of this.areas?.at(from).exits ?? []) {
        if (this.markAt(to) !== 0 || this.isStopped(from, to)) continue;
        this.mark(to);
        cells.push(to);
      }
  }

  /** Marks every cell that the feet could come to, by a bound on all the jumps that there could be. */
  private jumpFrom(starts: number[], { build, perches }: NonNullable<Ground['jumps']>): void {
    const { walls } = this.ground;
    const { width, height } = walls;
    const { rise, spans } = spansOf(build, height);
    const headroom = toCell(build.height - 1);
    const visits = new Int32Array(this.marks.length).fill(-1);
    const fits = (from: number, x: number, y: number): boolean => {
      for (let row = y - headroom; row <= y; row++) {
        const cell = row * width + x;
        const isSolid = !this.ground.gates.get(cell)?.every(({ isExit }) => isExit);
        if (walls.isBlocked(x, row) || (isSolid && this.isStopped(from, cell))) return false;
      }
      return true;
    };
    for (const start of starts) this.footings.add(start);
    for (const start of starts) {
      const takeoff = walls.pointOf(start);
      const cells = [start];
      for (const from of cells)
        for (let direction = 0; direction < 8; direction += 2) {
          const x = (from % width) + (DX[direction] ?? 0);
          const y = Math.floor(from / width) + (DY[direction] ?? 0);
          const to = y * width + x;
          // The top of a jump may carry the feet into one row more than they can land on.
          const isInRange =
            y >= takeoff.y - rise - 1 &&
            Math.abs(x - takeoff.x) <= (spans[Math.max(0, y - takeoff.y + rise)] ?? 0);
          if (!isInRange || visits[to] === start || !fits(from, x, y)) continue;
          visits[to] = start;
          this.mark(to);
          cells.push(to);
          const isFooting =
            y >= takeoff.y - rise && (walls.blocked[to + width] || perches.has(to + width));
          if (isFooting && !this.footings.has(to)) starts.push(to);
          if (isFooting) this.footings.add(to);
        }
    }
  }
}
