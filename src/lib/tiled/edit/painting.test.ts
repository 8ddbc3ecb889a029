import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Cells, createTileset, FLIP_DIAGONAL, FLIP_HORIZONTAL, NO_PROPERTIES, withFlags } from '..';
import { flood, line, rectangle } from './shapes';
import { flipStamp, paint, patternOf, pickWeighted, rotateStamp, singleTile } from './stamp';
import { TerrainBrush } from './terrain';

const point = (max: number, min = -max) =>
  fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min, max }) }).map((p) => ({ ...p }));
const area = (width: number, height: number) => ({ x: 0, y: 0, width, height });
const grid = (width: number, ...gids: number[]) =>
  Cells.from(area(width, gids.length / width), Uint32Array.from(gids));

describe('shapes', () => {
  test('a line joins its ends with no gaps', () => {
    fc.assert(
      fc.property(point(40), point(40), fc.boolean(), (from, to, diagonals) => {
        const points = line(from, to, diagonals);
        expect([points[0], points.at(-1)]).toEqual([from, to]);
        points.slice(1).forEach(({ x, y }, i) => {
          const [dx, dy] = [Math.abs(x - points[i]!.x), Math.abs(y - points[i]!.y)];
          expect(diagonals ? Math.max(dx, dy) : dx + dy).toBe(1);
        });
      }),
    );
  });

  test('an outline has only the border, also when one cell wide', () => {
    expect(rectangle(area(4, 3), false)).toHaveLength(10);
    expect(rectangle(area(1, 3), false)).toHaveLength(3);
  });

  test('a fill stops at other tiles, at diagonals, at the bounds and at its limit', () => {
    const cells = grid(3, 0, 0, 1, 0, 1, 0, 1, 0, 0);
    expect(flood(cells, { x: 0, y: 0 }, area(3, 3))).toHaveLength(3);
    expect(flood(cells, { x: 0, y: 0 }, area(3, 3), 2)).toEqual([]);
    expect(flood(cells, { x: 3, y: 0 }, area(3, 3))).toEqual([]);
  });
});

describe('stamps', () => {
  const gid = fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.nat(7))
    .map(([n, flips]) => withFlags(n, flips << 29));
  const stamps = fc
    .array(gid, { minLength: 6, maxLength: 6 })
    .map((gids) => ({ width: 3, height: 2, gids: Uint32Array.from(gids) }));

  test('turning right moves the cells and turns each tile as Tiled does', () => {
    const turned = (n: number) => withFlags(n, FLIP_DIAGONAL | FLIP_HORIZONTAL);
    expect(
      rotateStamp({ width: 2, height: 2, gids: Uint32Array.of(1, 2, 3, 0) }, 'right').gids,
    ).toEqual(Uint32Array.of(turned(3), turned(1), 0, turned(2)));
  });

  test('left undoes right, and two turns are both flips', () => {
    fc.assert(
      fc.property(stamps, (stamp) => {
        const right = rotateStamp(stamp, 'right');
        expect(rotateStamp(right, 'left')).toEqual(stamp);
        expect(rotateStamp(right, 'right')).toEqual(
          flipStamp(flipStamp(stamp, 'horizontal'), 'vertical'),
        );
      }),
    );
  });

  test('a pattern repeats in every direction, skips its holes and keeps to the clip', () => {
    const pattern = patternOf({ width: 2, height: 1, gids: Uint32Array.of(5, 0) }, { x: 2, y: 0 });
    const painted = paint(grid(5, 1, 1, 1, 1, 1), rectangle(area(5, 1)), pattern, area(4, 1));
    expect([...painted.copy(area(5, 1))]).toEqual([5, 1, 5, 1, 1]);
  });

  test('painting what is already there changes nothing', () => {
    const cells = grid(1, 7);
    expect(paint(cells, [{ x: 0, y: 0 }], patternOf(singleTile(7), { x: 0, y: 0 }))).toBe(cells);
  });

  test('a random pick follows the weights', () => {
    expect([0, 0.24, 0.25, 0.99].map((luck) => pickWeighted([1, 0, 3], (n) => n, luck))).toEqual([
      1, 1, 3, 3,
    ]);
  });
});

describe('terrain', () => {
  const described = { class: '', properties: NO_PROPERTIES, name: '', tile: -1 };
  const LONE = 1000;

  function brushFor(type: string, wangIds: number[][], color = 1, more = {}) {
    const colors = Array.from({ length: Math.max(...wangIds.flat()) }, () => ({
      ...described,
      tile: LONE - 1,
      color: '#000000',
      probability: 1,
    }));
    const set = {
      ...described,
      type,
      colors,
      tiles: wangIds.map((wangId, tileId) => ({ tileId, wangId })),
    };
    return new TerrainBrush(
      createTileset({ name: '', tileWidth: 8, tileHeight: 8, ...more }),
      1,
      set,
      color,
    );
  }

  const all = Array.from({ length: 255 }, (_, n) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((i) => ((n + 1) >> i) & 1),
  );
  const corners = all.filter((id) => id.every((has, i) => i % 2 || !has));
  const edges = all.filter((id) => id.every((has, i) => i % 2 === 0 || !has));
  const blob = all.filter((id) =>
    id.every((has, i) => i % 2 === 0 || !has || (id[i - 1] && id[(i + 1) % 8])),
  );
  const luck = () => 0;

  function expectJoined(cells: Cells, wangIds: number[][], bounds: ReturnType<typeof area>) {
    const at = (x: number, y: number, places: number[]) =>
      places.map((i) => wangIds[cells.get(x, y) - 1]?.[i] ?? 0);
    for (const { x, y } of rectangle(bounds)) {
      expect(at(x, y, [1, 2, 3])).toEqual(at(x + 1, y, [7, 6, 5]));
      expect(at(x, y, [3, 4, 5])).toEqual(at(x, y + 1, [1, 0, 7]));
    }
  }

  test.each([
    ['corner', corners, 'corners'],
    ['edge', edges, 'edges'],
    ['mixed', blob, 'cells'],
    ['mixed', all, 'areas'],
  ])('neighbors agree after any strokes with a %s set (%#)', (type, wangIds, paints) => {
    const brush = brushFor(type, wangIds);
    expect(brush.paints).toBe(paints);
    const strokes = fc.array(fc.tuple(point(3), point(3), fc.boolean()), { maxLength: 5 });
    fc.assert(
      fc.property(strokes, point(3), (drawn, last) => {
        const cells = drawn.reduce(
          (done, [from, to, erase]) =>
            brush.paint(done, { points: line(from, to, false), erase, luck }),
          Cells.EMPTY,
        );
        const painted = brush.paint(cells, { points: [last], luck });
        expect(brush.owns(painted.get(last.x, last.y))).toBe(true);
        expectJoined(painted, wangIds, { x: -5, y: -5, width: 10, height: 10 });
      }),
      { numRuns: 25 },
    );
  });

  test('a wall takes exactly its own cells, and stands alone when its neighbor is erased', () => {
    const brush = brushFor('mixed', blob);
    const wall = brush.paint(Cells.EMPTY, { points: rectangle(area(2, 1)), luck });
    expect(wall.bounds()).toEqual(area(2, 1));
    const rest = brush.paint(wall, { points: [{ x: 1, y: 0 }], erase: true, luck });
    expect([...rest.copy(area(2, 1))]).toEqual([LONE, 0]);
  });

  test('a color that cannot touch another is ringed with the one between them', () => {
    const between = (low: number) =>
      [corners[0]!.map(() => 0), ...corners].map((id) =>
        id.map((has, i) => (i % 2 ? low + has : 0)),
      );
    const wangIds = [...between(1), ...between(2)];
    const ground = paint(Cells.EMPTY, rectangle(area(8, 8)), () => 1);
    const cells = brushFor('corner', wangIds, 3).paint(ground, {
      points: [{ x: 4, y: 4 }],
      bounds: area(8, 8),
      luck,
    });
    expect(wangIds[cells.get(4, 4) - 1]).toEqual([0, 2, 0, 2, 0, 2, 0, 3]);
    expectJoined(cells, wangIds, area(7, 7));
  });

  test('a tileset that allows turning supplies the missing corners', () => {
    const brush = brushFor('corner', [[0, 1, 0, 0, 0, 0, 0, 0]], 1, {
      transformations: { rotate: true },
    });
    const cells = brush.paint(Cells.EMPTY, { points: [{ x: 1, y: 1 }], luck });
    expect(cells.get(0, 1)).toBe(1);
    expect(cells.get(0, 0)).toBe(rotateStamp(singleTile(1), 'right').gids[0]);
  });
});
