import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cells } from './cells';

const coordinate = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.integer());
const stroke = fc.array(fc.tuple(coordinate, coordinate, fc.constantFrom(0, 1, 0xffffffff)));
const painted = (cells, points) =>
  cells.edit((editor) => points.forEach((point) => editor.set(...point)));

function contents(cells) {
  const found = new Map();
  cells.forEach((gid, x, y) => found.set(`${x} ${y}`, gid));
  return found;
}

test('every version holds what was painted up to it, whatever is painted later', () => {
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 5 }), (strokes) => {
      const versions = [[Cells.EMPTY, new Map()]];
      for (const points of strokes) {
        const [cells, earlier] = versions.at(-1);
        const all = new Map([...earlier, ...points.map(([x, y, gid]) => [`${x} ${y}`, gid])]);
        versions.push([painted(cells, points), new Map([...all].filter(([, gid]) => gid))]);
      }
      for (const [cells, wanted] of versions) expect(contents(cells)).toEqual(wanted);
    }),
  );
});

test('an area that was pasted is copied back, at any position', () => {
  const [corner, side] = [fc.integer({ min: -300, max: 300 }), fc.integer({ min: 1, max: 40 })];
  fc.assert(
    fc.property(fc.record({ x: corner, y: corner, width: side, height: side }), (area) => {
      const gids = Uint32Array.from({ length: area.width * area.height }, (_, i) => i + 1);
      const cells = Cells.from(area, gids);
      expect(cells.copy(area).join()).toBe(gids.join());
      expect(cells.bounds()).toEqual(area);
    }),
  );
});

test('an edit shares the chunks that it did not touch, and one that changes nothing is no edit', () => {
  const before = painted(Cells.EMPTY, [
    [0, 0, 1],
    [16, 0, 1],
  ]);
  const after = painted(before, [[1, 1, 2]]);
  expect(after.chunkAt(16, 0)).toBe(before.chunkAt(16, 0));
  expect(after.chunkAt(0, 0)).not.toBe(before.chunkAt(0, 0));
  expect(
    painted(after, [
      [1, 1, 2],
      [99, 99, 0],
    ]),
  ).toBe(after);
  expect(painted(before, [[16, 0, 0]]).chunks()).toHaveLength(1);
});
