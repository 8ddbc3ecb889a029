import type { Creature } from '../state/creature';

/** Who is on which cell. On the grid it is one at most; in a side view or a battle, several may share. */
export class Occupants {
  private readonly firsts: (Creature | undefined)[];
  /** Those who came to a cell that was taken, each with that cell. */
  private readonly sharers = new Map<Creature, number>();

  constructor(cells: number) {
    // Not filled, since on a large floor that would be much of what a fork costs.
    this.firsts = new Array<Creature | undefined>(cells);
  }

  at(cell: number): Creature | undefined {
    return this.firsts[cell];
  }

  put(creature: Creature, cell: number): void {
    if (this.firsts[cell] === undefined) this.firsts[cell] = creature;
    else this.sharers.set(creature, cell);
  }

  take(creature: Creature, cell: number): void {
    if (this.firsts[cell] !== creature) return void this.sharers.delete(creature);
    this.firsts[cell] = undefined;
    if (this.sharers.size === 0) return;
    for (const [sharer, shared] of this.sharers) {
      if (shared !== cell) continue;
      this.sharers.delete(sharer);
      return this.put(sharer, cell);
    }
  }
}
