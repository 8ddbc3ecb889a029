// Noise is blurred into hills, and the lowest ground is opened, so that `openness` is met closely.
import type { Grid } from '../../grid/grid';
import { MILLION, toMillionths } from '../../model/decimal';
import type { Random } from '../../model/random';
import { joinUp } from './carving';
import { innerCells, shareOf, type Algorithm } from './layout';

const MOST_BLURS = 5;
const LEVELS = 4096;
const MIDDLE = LEVELS / 2;

/** Smaller hollows than this are filled in, and not joined up. */
const SMALLEST_CAVE = 8;

function noise(size: number, random: Random): Int32Array {
  const heights = new Int32Array(size + 1);
  for (let cell = 0; cell < size; cell += 2) {
    const pair = random.between(0, LEVELS * LEVELS - 1);
    heights[cell] = pair % LEVELS;
    heights[cell + 1] = (pair / LEVELS) | 0;
  }
  return heights.subarray(0, size);
}

/** Times this and shifted by 17, any sum of three heights is divided by 3, and more quickly. */
const THIRD = 43691;

/** Averages each cell with its two neighbors that are `step` away. */
function blur(from: Int32Array, to: Int32Array, step: number): void {
  const end = from.length - step;
  to.fill(MIDDLE, 0, step).fill(MIDDLE, end);
  for (let cell = step; cell < end; cell++) {
    const sum = (from[cell - step]! + from[cell]! + from[cell + step]! + 1) | 0;
    to[cell] = Math.imul(sum, THIRD) >> 17;
  }
}

function openLowest({ width, blocked }: Grid, heights: Int32Array, wanted: number): void {
  const counts = new Int32Array(LEVELS);
  const lastRow = blocked.length - width;
  for (let row = width; row < lastRow; row += width)
    for (let cell = row + 1; cell < row + width - 1; cell++) counts[heights[cell]!]!++;
  let level = 0;
  for (let open = counts[0]!; open < wanted; open += counts[level]!) level++;
  for (let row = width; row < lastRow; row += width)
    for (let cell = row + 1; cell < row + width - 1; cell++)
      blocked[cell] = +(heights[cell]! > level);
}

/** Fills in the small hollows, and returns a cell of each cave that is left. */
function findCaves({ blocked, width }: Grid): number[] {
  const visited = blocked.slice();
  const queue = new Int32Array(blocked.length);
  const caves: number[] = [];
  for (let start = visited.indexOf(0); start >= 0; start = visited.indexOf(0, start)) {
    let size = 1;
    queue[0] = start;
    visited[start] = 1;
    for (let next = 0; next < size; next++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = queue[next]! + (direction & 2 ? width : 1) * (direction & 1 ? 1 : -1);
        if (visited[cell]) continue;
        visited[cell] = 1;
        queue[size++] = cell;
      }
    }
    const isLastChance = caves.length === 0 && !visited.includes(0, start);
    if (size >= SMALLEST_CAVE || isLastChance) caves.push(queue[size >> 1]!);
    else for (const cell of queue.subarray(0, size)) blocked[cell] = 1;
  }
  return caves;
}

const dig: Algorithm['dig'] = (grid, layout, random) => {
  const { openness, winding } = layout;
  const heights = noise(grid.blocked.length, random);
  const spare = heights.slice();
  const blurs = MOST_BLURS - Math.floor(((MOST_BLURS - 1) * toMillionths(winding)) / MILLION);
  for (let pass = 0; pass < blurs; pass++) {
    blur(heights, spare, 1);
    blur(spare, heights, grid.width);
  }
  openLowest(grid, heights, shareOf(innerCells(grid), openness));
  joinUp(
    grid,
    findCaves(grid).map((cell) => grid.pointOf(cell)),
    layout,
    random,
  );
};

export const caves: Algorithm = {
  dig,
  reads: ['openness', 'loops', 'winding'],
  presets: {
    Caverns: { openness: 0.5, loops: 0.3, winding: 0.3 },
    Grottoes: { openness: 0.28, loops: 0.4, winding: 0.5 },
    Rubble: { openness: 0.62, loops: 0, winding: 1 },
  },
};
