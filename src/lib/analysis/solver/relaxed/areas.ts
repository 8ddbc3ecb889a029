// A floor cut into areas, within which a walker gets everywhere. All relaxed games of it share them.
import { DX, DY } from '../../../grid/directions';
import type { Grid } from '../../../grid/grid';
import { getOrInsert, memoizeOne } from '../../../model/memoize';

export interface Area {
  /** From 1. */
  id: number;
  size: number;
  /** The cells outside it that a step leads to. */
  exits: number[];
}

export interface Layout {
  walls: Grid;
  directions: number;
  /** Each cell with a gate is an area of its own. */
  gates: ReadonlyMap<number, unknown>;
  /** Whether a diagonal passes between two walls, as sight and trade may. */
  isLoose?: boolean;
}

const known = memoizeOne((_: Grid) => new Map<string, Areas>());

export class Areas {
  /** By cell. It is 0 until the cell's area is first asked for. */
  readonly ids: Int32Array;
  private readonly areas: Area[] = [];

  private constructor(private readonly layout: Layout) {
    this.ids = new Int32Array(layout.walls.blocked.length);
  }

  static of(layout: Layout): Areas {
    const { walls, directions, gates, isLoose } = layout;
    const key = `${directions} ${isLoose} ${[...gates.keys()]}`;
    return getOrInsert(known(walls), key, () => new Areas(layout));
  }

  /** One who is put in a wall can step out of it, so that is an area of its own too. */
  at(start: number): Area {
    const { ids, areas } = this;
    const found = areas[(ids[start] ?? 0) - 1];
    if (found) return found;
    const { walls, directions, gates, isLoose } = this.layout;
    const { width, blocked } = walls;
    const id = (ids[start] = areas.length + 1);
    const isAlone = blocked[start] !== 0 || gates.has(start);
    const cells = [start];
    const exits = new Set<number>();
    for (const from of cells) {
      const x = from % width;
      const y = (from - x) / width;
      for (let left = directions; left !== 0; left &= left - 1) {
        const direction = 31 - Math.clz32(left & -left);
        const dx = DX[direction] ?? 0;
        const dy = DY[direction] ?? 0;
        const to = from + dy * width + dx;
        if (ids[to] === id || walls.isBlocked(x + dx, y + dy)) continue;
        if (direction & 1 && !isLoose && walls.isPinched(x, y, dx, dy)) continue;
        if (isAlone || gates.has(to)) exits.add(to);
        else {
          ids[to] = id;
          cells.push(to);
        }
      }
    }
    const area = { id, size: cells.length, exits: [...exits] };
    areas.push(area);
    return area;
  }
}
