import { clamp } from '../../model/decimal';

export interface Spot {
  row: number;
  column: number;
}

/** A rectangle of cells: from the active one, which typing goes to, to the far corner, and the same columns of any rows picked beside it. */
export class Selection {
  #active = $state.raw<Spot>({ row: 0, column: 0 });
  #corner = $state.raw<Spot>({ row: 0, column: 0 });
  #picked = $state.raw<number[]>([]);

  constructor(private readonly size: () => [rows: number, columns: number]) {}

  get active(): Spot {
    return this.#within(this.#active);
  }

  get corner(): Spot {
    return this.#within(this.#corner);
  }

  readonly area = $derived.by(() => {
    const { active, corner } = this;
    return {
      top: Math.min(active.row, corner.row),
      bottom: Math.max(active.row, corner.row),
      left: Math.min(active.column, corner.column),
      right: Math.max(active.column, corner.column),
    };
  });

  /** From the top down. */
  readonly rows: number[] = $derived.by(() => {
    const { top, bottom } = this.area;
    const run = Array.from({ length: bottom - top + 1 }, (_, index) => top + index);
    const others = this.#picked.filter((row) => row < top || row > bottom);
    return [...run, ...others].filter((row) => row < this.size()[0]).sort((a, b) => a - b);
  });

  has(row: number, column: number): boolean {
    const { top, bottom, left, right } = this.area;
    const hasRow = (row >= top && row <= bottom) || this.#picked.includes(row);
    return hasRow && column >= left && column <= right;
  }

  moveTo(spot: Spot, isExtending = false): void {
    this.#corner = spot;
    if (!isExtending) [this.#active, this.#picked] = [spot, []];
  }

  /** Adds a row, or takes it out unless it is the only one. */
  toggleRow(row: number): void {
    const { rows, active, corner } = this;
    const picked = rows.includes(row) ? rows.filter((one) => one !== row) : [...rows, row];
    const last = picked.at(-1) ?? row;
    this.#active = { ...active, row: last };
    this.#corner = { ...corner, row: last };
    this.#picked = picked;
  }

  moveBy(rows: number, columns: number, isExtending = false): void {
    const { row, column } = isExtending ? this.corner : this.active;
    this.moveTo(this.#within({ row: row + rows, column: column + columns }), isExtending);
  }

  selectAll(): void {
    this.moveTo({ row: 0, column: 0 });
    this.moveBy(Infinity, Infinity, true);
  }

  #within({ row, column }: Spot): Spot {
    const [rows, columns] = this.size();
    return { row: clamp(row, 0, Math.max(0, rows - 1)), column: clamp(column, 0, columns - 1) };
  }
}
