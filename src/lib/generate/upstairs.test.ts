import { expect, test } from 'vitest';
import { floorOf } from '../../../tests/support/generators';
import { FORMAT } from '../engine';
import { ALGORITHMS } from './algorithms';
import { withUpstairs } from './upstairs';

/** How many cells can be walked to from `from`, without crossing `shut`. */
function reach({ rows }, from, shut) {
  const seen = new Set([shut, from].filter(Boolean).map(({ x, y }) => `${x} ${y}`));
  const queue = [from];
  for (const { x, y } of queue)
    for (const [dx, dy] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      const next = { x: x + dx, y: y + dy };
      if (rows[next.y][next.x] === '.' && seen.size < seen.add(`${next.x} ${next.y}`).size)
        queue.push(next);
    }
  return queue.length;
}

test.each(Object.keys(ALGORITHMS))(
  'on %s, stairs up lie under the start and block no way',
  (algorithm) => {
    for (let seed = 1; seed <= 25; seed++) {
      const plain = floorOf({ algorithm, width: 31, height: 21, locks: seed % 2 }, 2, seed);
      const map = withUpstairs(plain, FORMAT);
      const [start, stairs, upstairs] = ['start', 'stairs', 'upstairs'].map((name) =>
        map.objects.find((one) => one.class === name),
      );
      const others = ({ objects }) =>
        objects.filter((one) => !/^(start|upstairs)$/.test(one.class));
      expect(upstairs).toMatchObject({ x: start.x, y: start.y });
      expect(reach(map, stairs, upstairs)).toBe(reach(map, stairs) - 1);
      expect([map.rows, others(map)]).toEqual([plain.rows, others(plain)]);
    }
  },
);
