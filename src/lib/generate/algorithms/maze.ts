// A depth-first maze on the odd cells, with some of its blind corridors broken through.
import { DX, DY } from '../../grid/directions';
import { toMillionths } from '../../model/decimal';
import type { Algorithm } from './layout';

const STRAIGHT_DIRECTIONS = [0, 2, 4, 6];

const dig: Algorithm['dig'] = (grid, { winding, deadEnds }, random) => {
  const { width, height, blocked, offsets } = grid;
  const directionsFrom = (cell: number): number[] => {
    const { x, y } = grid.pointOf(cell);
    return STRAIGHT_DIRECTIONS.filter((direction) => {
      const toX = x + 2 * DX[direction]!;
      const toY = y + 2 * DY[direction]!;
      return toX > 0 && toY > 0 && toX < width - 1 && toY < height - 1;
    });
  };
  const odd = (side: number): number => 1 + 2 * random.between(0, ((side - 1) >> 1) - 1);
  const turning = toMillionths(winding);
  const keeping = toMillionths(deadEnds);

  const crossings = [grid.cellAt({ x: odd(width), y: odd(height) })];
  const trail = [...crossings];
  blocked[trail[0]!] = 0;
  for (let direction = -1; trail.length > 0;) {
    const cell = trail.at(-1)!;
    const unvisited = directionsFrom(cell).filter((one) => blocked[cell + 2 * offsets[one]!]);
    if (unvisited.length === 0) {
      trail.pop();
      continue;
    }
    if (!unvisited.includes(direction) || random.happens(turning))
      direction = random.pick(unvisited)!;
    const next = cell + 2 * offsets[direction]!;
    blocked[cell + offsets[direction]!] = blocked[next] = 0;
    trail.push(next);
    crossings.push(next);
  }

  for (const cell of crossings) {
    const directions = directionsFrom(cell);
    const shut = directions.filter((direction) => blocked[cell + offsets[direction]!]);
    const isDeadEnd = shut.length > 0 && directions.length - shut.length === 1;
    if (isDeadEnd && !random.happens(keeping)) blocked[cell + offsets[random.pick(shut)!]!] = 0;
  }
};

export const maze: Algorithm = {
  dig,
  reads: ['winding', 'deadEnds'],
  presets: {
    Labyrinth: { winding: 0.8, deadEnds: 1 },
    Braid: { winding: 0.5, deadEnds: 0 },
    Catacombs: { winding: 0.1, deadEnds: 0.5 },
  },
};
