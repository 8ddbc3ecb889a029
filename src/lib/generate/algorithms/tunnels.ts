// Diggers set out from what is open already, and go on until they meet another tunnel's side.
import { DX, DY } from '../../grid/directions';
import { MILLION, toMillionths } from '../../model/decimal';
import { innerCells, shareOf, type Algorithm } from './layout';

const LONGEST_DIG = 60;

/** A nearly open floor has few walls left to find, so the search for them is counted. */
const STEPS_PER_CELL = 12;

/** Even the straightest tunnel turns now and then, and the twistiest goes on as often as it turns. */
const LEAST_TURNING = 40_000;
const MOST_TURNING = 500_000;

const dig: Algorithm['dig'] = (grid, { openness, winding }, random) => {
  const { width, height, blocked } = grid;
  const turning =
    LEAST_TURNING + Math.floor(((MOST_TURNING - LEAST_TURNING) * toMillionths(winding)) / MILLION);
  const wanted = shareOf(innerCells(grid), openness);
  const open = [grid.cellAt({ x: width >> 1, y: height >> 1 })];
  blocked[open[0]!] = 0;

  let steps = STEPS_PER_CELL * blocked.length;
  while (open.length < wanted && steps-- > 0) {
    let { x, y } = grid.pointOf(random.pick(open)!);
    let direction = 2 * random.between(0, 3);
    for (let dug = 0; dug < LONGEST_DIG && open.length < wanted && steps-- > 0; dug++) {
      x += DX[direction]!;
      y += DY[direction]!;
      if (x < 1 || y < 1 || x > width - 2 || y > height - 2) break;
      const cell = y * width + x;
      const beside = grid.offsets[(direction + 2) % 8]!;
      const staysNarrow = blocked[cell + beside] && blocked[cell - beside];
      // Tunnels keep apart for as long as that finds rock to dig; after that they may widen.
      if (!staysNarrow && steps > (STEPS_PER_CELL / 2) * blocked.length) break;
      if (blocked[cell]) open.push(cell);
      blocked[cell] = 0;
      if (random.happens(turning)) direction = (direction + (random.between(0, 1) ? 2 : 6)) % 8;
    }
  }
};

export const tunnels: Algorithm = {
  dig,
  reads: ['openness', 'winding'],
  presets: {
    Mine: { openness: 0.25, winding: 0.05 },
    Burrows: { openness: 0.35, winding: 0.9 },
    Sewers: { openness: 0.45, winding: 0.2 },
  },
};
