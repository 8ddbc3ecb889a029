import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, distance, neighbor } from './directions';
import { DistanceField, UNREACHABLE } from './distance-field';
import { Grid } from './grid';
import { Sight } from './sight';

const side = fc.integer({ min: 1, max: 12 });
const grids = fc.tuple(side, side).chain(([width, height]) => {
  const length = width * height;
  return fc
    .array(fc.constantFrom(0, 0, 0, 1), { minLength: length, maxLength: length })
    .map((cells) => new Grid(width, height, Uint8Array.from(cells)))
    .filter((grid) => grid.openCells().length > 0);
});

describe('sight', () => {
  test('is symmetric between open cells', () => {
    fc.assert(
      fc.property(grids, side, (grid, range) => {
        const open = grid.openCells();
        const from = open.map((cell) => new Sight(grid).lookFrom(grid.pointOf(cell), range));
        return open.every((a, i) =>
          open.every((b, j) => from[i].reaches(b) === from[j].reaches(a)),
        );
      }),
    );
  });

  test('on open ground reaches exactly its range', () => {
    fc.assert(
      fc.property(side, side, side, fc.nat(), (width, height, range, pick) => {
        const grid = new Grid(width, height);
        const eye = grid.pointOf(pick % (width * height));
        const sight = new Sight(grid).lookFrom(eye, range);
        const isInRange = (cell) => distance(eye, grid.pointOf(cell)) <= range;
        return grid.openCells().every((cell) => sight.reaches(cell) === isInRange(cell));
      }),
    );
  });

  test('shows a wall but not what is behind it', () => {
    const grid = Grid.fromRows(['..#..', '..#..', '..#..'], '#');
    const seen = new Uint8Array(15);
    new Sight(grid).lookFrom({ x: 0, y: 1 }, 9, seen);
    expect(new Grid(5, 3, seen).toRows('*', ' ')).toEqual(Array(3).fill('***  '));
  });
});

describe('a distance field', () => {
  /** Slow and plain: adds one ring of neighbors at a time. */
  function byRings(grid, goal) {
    const steps = new Map([[goal, 0]]);
    for (let size = 0; size < steps.size;) {
      size = steps.size;
      for (const [cell, count] of [...steps]) {
        const from = grid.pointOf(cell);
        for (const to of DIRECTIONS.map((direction) => neighbor(from, direction))) {
          const isPinched = grid.isBlocked(to.x, from.y) && grid.isBlocked(from.x, to.y);
          if (grid.isBlocked(to.x, to.y) || isPinched || steps.has(grid.cellAt(to))) continue;
          steps.set(grid.cellAt(to), count + 1);
        }
      }
    }
    return steps;
  }

  test('gives shortest distances, whatever it was aimed at or asked before', () => {
    const questions = fc.array(fc.tuple(fc.nat(3), fc.nat()), { minLength: 5 });
    fc.assert(
      fc.property(grids, questions, (grid, questions) => {
        const open = grid.openCells();
        const field = new DistanceField(grid);
        for (const [a, b] of questions) {
          const [goal, cell] = [open[(a * 7) % open.length], open[b % open.length]];
          const expected = byRings(grid, goal).get(cell) ?? UNREACHABLE;
          expect(field.aimAt(goal).stepsFrom(cell)).toBe(expected);
        }
      }),
    );
  });

  test('goes round avoided cells, which pinch no diagonal', () => {
    expect(new DistanceField(new Grid(3, 1)).avoid([1]).aimAt(0).stepsFrom(2)).toBe(UNREACHABLE);
    expect(new DistanceField(new Grid(2, 2)).avoid([1, 2]).aimAt(0).stepsFrom(3)).toBe(1);
  });
});
