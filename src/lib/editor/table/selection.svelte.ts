import { clamp } from '../../model/decimal';

export interface Spot {
  row: number;
  column: number;
}

/** A rectangle of cells: from the active one, which typing goes to, to the far corner. */
export class Selection {
  #active = $state.raw<Spot>({ row: 0, column: 0 });
  #corner = $state.raw<Spot>({ row: 0, column: 0 });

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

  has(row: number, column: number): boolean {
    const { top, bottom, left, right } = this.area;
    return row >= top && row <= bottom && column >= left && column <= right;
  }

  moveTo(spot: Spot, isExtending = false): void {
    this.#corner = spot;
    if (!isExtending) this.#active = spot;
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
