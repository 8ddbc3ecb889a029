import { expect, test } from 'vitest';
import { floorOf, supplies, vaultOf } from '../../../../tests/support/generators';
import { measurer } from './measures';

const measure = (map, diagonals = true) =>
  measurer(supplies.monsters, {
    diagonals,
    flies: false,
    terrain: { lava: { avoided: true } },
    fixed: [],
  })(map);

test.each([
  ['a corridor', '##### #@.># #####', { open: 3, rooms: 0, loops: 0, deadEnds: 2, steps: 2 }],
  ['a ring', '###### #@...# #.##.# #...># ######', { loops: 1, deadEnds: 0, steps: 4 }],
  ['a pillar', '##### #@..# #.#.# #..># #####', { loops: 0, steps: 3 }],
  [
    'two rooms',
    '######### #@..#...# #.......# #...#..># #########',
    { rooms: 2, loops: 0, steps: 6 },
  ],
  ['a walk back for the key', '######## #k.@K*># ########', { steps: 7, loot: 2 }],
  ['a way round lava', '##### #@~># #.~.# #...# #####', { steps: 4 }],
  ['no way round lava', '##### #@~># #####', { steps: 2 }],
  ['a pinched diagonal', '##### #@#.# #.#># #..## #####', { steps: 0 }],
])('%s', (_, picture, expected) => {
  expect(measure(vaultOf(picture))).toMatchObject(expected);
});

test('without diagonals the way is longer', () => {
  const room = vaultOf('##### #@..# #...# #..># #####');
  expect([measure(room).steps, measure(room, false).steps]).toEqual([2, 4]);
});

test('a maze has loops only where its blind corridors were broken through', () => {
  const [tree, braid] = [1, 0].map((deadEnds) => measure(floorOf({ algorithm: 'maze', deadEnds })));
  expect([tree.loops, braid.deadEnds]).toEqual([0, 0]);
  expect(Math.min(tree.deadEnds, braid.loops)).toBeGreaterThan(10);
});

test("danger counts a boost, and loot does not count the floor's keys", () => {
  const written = (hp) => ({ locks: 2, monsters: { count: 3, table: ['ogre'], boost: { hp } } });
  expect(measure(floorOf(written(1)))).toMatchObject({ monsters: 3, danger: 15, loot: 0 });
  expect(measure(floorOf(written(4))).danger).toBe(30);
});
