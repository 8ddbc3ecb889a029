import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMAT } from '../engine/format';
import { FOUR_WAYS } from '../grid/directions';
import { DistanceField } from '../grid/distance-field';
import { Grid } from '../grid/grid';
import { complete } from '../model/inherit';
import { hashText } from '../model/hash';
import { objectsOfClass } from '../model/level-map';
import { generateFloor } from './floor';
import { conflictsOnFloor, findConflicts } from './plan';
import { generatorField } from './spec';

const generatorOf = (written) => complete(generatorField, written, FORMAT.vocabulary);
const floorOf = (written, floor = 1, seed = 1) =>
  generateFloor(generatorOf(written), { seed, level: 'depths', floor });

/** Mostly small values, where the corner cases are, and now and then any that the field allows. */
const within = ({ min, max }, small) =>
  fc.oneof({ weight: 7, arbitrary: fc.integer({ min, max: small }) }, fc.integer({ min, max }));

const { width, height, roomSize, monsters } = generatorField.fields;
const share = fc.nat(100).map((percent) => percent / 100);
const spawns = fc.record({
  count: within(monsters.fields.count, 30),
  table: fc.constant(['a', 'b']),
  always: fc.subarray([{ ref: 'boss', at: 'stairs' }, { ref: 'pet' }]),
});
const settings = fc.record({
  width: within(width, 30),
  height: within(height, 30),
  roomSize: fc.record({ min: within(roomSize.fields.min, 8), max: within(roomSize.fields.max, 8) }),
  openness: share,
  loops: share,
  winding: share,
  deadEnds: share,
  algorithm: fc.constantFrom(...generatorField.fields.algorithm.options),
  monsters: spawns,
  items: spawns,
});

test('every floor is sealed, can be walked without crossing its stairs, and has exact counts', () => {
  fc.assert(
    fc.property(settings, fc.nat(), (written, seed) => {
      fc.pre(conflictsOnFloor(generatorOf(written), 1).length === 0);
      const map = floorOf(written, 1, seed);
      const grid = Grid.fromRows(map.rows, '#');
      expect([grid.width, grid.height]).toEqual([written.width, written.height]);
      const edge = [map.rows[0], map.rows.at(-1), ...map.rows.map((row) => row[0] + row.at(-1))];
      expect(edge.join('')).not.toContain('.');

      const cellsOf = (name) => objectsOfClass(map, name).map((object) => grid.cellAt(object));
      const counts = [written.monsters, written.items].map((s) => s.count + s.always.length);
      const classes = ['start', 'stairs', 'monster', 'item'];
      expect(classes.map((name) => cellsOf(name).length)).toEqual([1, 1, ...counts]);
      const taken = classes.flatMap(cellsOf);
      expect(new Set(taken.filter((cell) => !grid.blocked[cell])).size).toBe(taken.length);

      const walked = (avoided) =>
        new DistanceField(grid, FOUR_WAYS).avoid(avoided).aimAt(cellsOf('start')[0]).reachable();
      expect(walked([]).length).toBe(grid.openCells().length);
      expect(walked(cellsOf('stairs')).length).toBe(grid.openCells().length - 1);
    }),
  );
});

test('a floor can be filled to its last cell, and one thing more is refused', () => {
  const filled = (count) => floorOf({ width: 6, height: 5, monsters: { count, table: ['rat'] } });
  expect(filled(10).objects).toHaveLength(12);
  expect(() => filled(11)).toThrow('has room for 10 things, but wants 11');
});

test('walls depend on the seed and the floor, and not on what is placed', () => {
  const { rows } = floorOf({});
  expect(floorOf({ items: { count: 5, table: ['gem'] } }).rows).toEqual(rows);
  expect(floorOf({}, 2).rows).not.toEqual(rows);
  expect(floorOf({}, 1, 2).rows).not.toEqual(rows);
});

test('floors grow from the second on, up to the cap', () => {
  const written = { width: 20, growth: { width: 2.5, cap: 30 } };
  expect([1, 2, 3, 99].map((floor) => floorOf(written, floor).width)).toEqual([20, 22, 25, 30]);
});

test('a table entry appears only on its floors, and a floor with none is a conflict', () => {
  const table = [
    { ref: 'rat', maxDepth: 1 },
    { ref: 'orc', minDepth: 2, maxDepth: 70 },
  ];
  const written = { monsters: { count: 9, table } };
  const refsOn = (floor) => objectsOfClass(floorOf(written, floor), 'monster').map((m) => m.ref);
  expect([refsOn(1), refsOn(2)]).toEqual([Array(9).fill('rat'), Array(9).fill('orc')]);
  expect(findConflicts(generatorOf(written), 70)).toEqual([]);
  expect(findConflicts(generatorOf(written), Infinity)[0].message).toMatch(/^Floor 71 wants/);
});

test('a seed gives the floor that it always has', () => {
  const hashes = generatorField.fields.algorithm.options.map((algorithm) => [
    algorithm,
    hashText(floorOf({ algorithm }).rows.join()),
  ]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "bsp": "2cba475eb38f9ac3",
      "caves": "f52877bde8478129",
      "maze": "96c4dc616e3be5ed",
      "rooms": "0213036490f62e04",
      "tunnels": "3656485484d14c7d",
    }
  `);
});

test('caves and tunnels open about the share that is asked for', () => {
  for (const algorithm of ['caves', 'tunnels']) {
    const open = Grid.fromRows(
      floorOf({ algorithm, width: 82, height: 52, openness: 0.5 }).rows,
      '#',
    ).openCells();
    expect(open.length / 4000).toBeCloseTo(0.5, 1);
  }
});
