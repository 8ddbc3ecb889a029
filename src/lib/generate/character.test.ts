// Who is placed and where, beyond what the floor checker can judge of one floor.
import { describe, expect, test } from 'vitest';
import { floorFaults } from '../../../tests/support/floor-checker';
import { floorOf, generatorOf, supplies } from '../../../tests/support/generators';
import { objectsOfClass } from '../model/level-map';
import { floorMaker } from './floor';
import { findConflicts } from './level-conflicts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const refsOf = (map, name) => objectsOfClass(map, name).map(({ ref }) => ref);
const floorsOf = (written, count = 40, floor = 1) =>
  upTo(count).map((seed) => floorOf({ width: 32, height: 24, ...written }, floor, seed));
const countsOf = (maps, name) => [...new Set(maps.map((map) => refsOf(map, name).length))].sort();

function unmetOf(written) {
  let told;
  floorMaker(
    generatorOf(written),
    { level: 'depths', floor: 1 },
    supplies,
  )(1, (notes) => (told = notes));
  return told.unmet.map(({ path, message }) => `${path.join('.')}: ${message}`);
}

test('a count may be dice, which grow and follow trends as a number does', () => {
  const written = { monsters: { count: '1d3+1', table: ['rat'] }, growth: { monsters: 1 } };
  const trends = [{ path: 'monsters.count', perFloor: 1 }];
  expect(countsOf(floorsOf(written), 'monster')).toEqual([2, 3, 4]);
  expect(countsOf(floorsOf({ ...written, trends }, 40, 3), 'monster')).toEqual([6, 7, 8]);
  expect(countsOf(floorsOf({ items: { count: 'depth*2', table: ['gem'] } }, 2, 3), 'item')).toEqual(
    [6],
  );
});

test('an entry is on about its share of the floors, and moves no wall', () => {
  const maps = floorsOf({ items: { always: [{ ref: 'gem', chance: 0.3 }] } }, 200);
  expect(maps.filter((map) => refsOf(map, 'item').length > 0).length / 200).toBeCloseTo(0.3, 1);
  expect(maps.slice(0, 5).map(({ rows }) => rows)).toEqual(floorsOf({}, 5).map(({ rows }) => rows));
  const drawn = floorsOf({ items: { count: 2, table: [{ ref: 'gem', chance: 0.5 }] } });
  expect(countsOf(drawn, 'item')).toEqual([0, 2]);
});

test('followers stand by their leader on top of the count, and a budget pays for them', () => {
  const table = [{ ref: 'ogre', with: [{ ref: 'rat', count: 3 }] }];
  for (const map of floorsOf({ monsters: { count: 2, table } }))
    expect(floorFaults(map, { counts: { ogre: 2, rat: 6 }, bandRadius: 4 })).toEqual([]);
  const [map] = floorsOf({ monsters: { danger: 14, table } }, 1);
  expect(floorFaults(map, { counts: { ogre: 2, rat: 4 } })).toEqual([]);
});

test('a monster starts in its habitat, and without one another is drawn', () => {
  const monsters = { count: 8, table: [{ ref: 'eel', on: 'water', weight: 3 }, 'rat'] };
  const wet = floorsOf({ monsters, pools: [{ terrain: 'water', size: 4 }] });
  expect(
    wet.flatMap((map) => floorFaults(map, { habitats: { eel: 'water' }, counts: { eel: [1, 4] } })),
  ).toEqual([]);
  expect(countsOf(wet, 'monster')).toEqual([8]);
  expect(refsOf(floorOf({ monsters }), 'monster')).toEqual(Array(8).fill('rat'));
});

test('a draw out of depth is made from the table of so many floors deeper', () => {
  const table = [
    { ref: 'rat', maxDepth: 2 },
    { ref: 'ogre', minDepth: 3, maxDepth: 3 },
    { ref: 'boss', minDepth: 4 },
  ];
  const monsters = { count: 20, table, outOfDepth: { chance: 0.2, by: 2 } };
  const refs = floorsOf({ monsters }).flatMap((map) => refsOf(map, 'monster'));
  expect(new Set(refs)).toEqual(new Set(['rat', 'ogre']));
  expect(refs.filter((ref) => ref === 'ogre').length / refs.length).toBeCloseTo(0.2, 1);
});

test.each([0, 0.3])('no three floors in a row lack a sure supply of weight %d', (weight) => {
  const items = { count: 1, table: ['gem', { ref: 'bread', weight, atLeastEvery: 3 }] };
  for (const seed of upTo(5)) {
    const letters = upTo(80).flatMap((floor) =>
      refsOf(floorOf({ width: 9, height: 9, items }, floor, seed), 'item').map((ref) => ref[0]),
    );
    expect(letters).toHaveLength(80);
    expect(letters.join('')).toMatch(weight ? /^(?!.*ggg).*b.*gg/ : /^(ggb)+gg$/);
  }
});

describe('a vault', () => {
  const isIn = ({ x, y }, vault) =>
    x >= vault.x && y >= vault.y && x < vault.x + 5 && y < vault.y + 4;

  test('draws onto its named areas, and may hold the key to another', () => {
    const always = [
      { ref: 'hoard', turns: false, needs: ['iron-key'], items: { count: 1, at: 'altar' } },
      { ref: 'tomb', needs: [{ ref: 'copper-key', in: 'vault' }] },
    ];
    for (const map of floorsOf({ vaults: { always }, items: { table: ['gem'] } }, 10)) {
      const [hoard] = map.dressing.vaults;
      const [gem, iron, copper] = ['gem', 'iron-key', 'copper-key'].map((ref) =>
        map.objects.find((one) => one.ref === ref),
      );
      expect([gem, iron, copper].map((one) => isIn(one, hoard))).toEqual([true, false, true]);
      expect([gem.y - hoard.y, (gem.x - hoard.x) % 2]).toEqual([1, 1]);
    }
  });
});

test('secret doors hide shortcuts and side rooms', () => {
  const maps = floorsOf({ algorithm: 'accretion', secretDoors: 1, items: { always: ['crown'] } });
  expect(maps.flatMap((map) => floorFaults(map, { needed: ['crown'] }))).toEqual([]);
  expect(maps.flatMap((map) => objectsOfClass(map, 'secret-door')).length).toBeGreaterThan(40);
});

test('a wish that a floor falls short of is named, and a lake meets it', () => {
  const pool = { terrain: 'water', count: 2, size: 200 };
  expect(unmetOf({ pools: [pool] })).toEqual([
    expect.stringMatching(/^pools: .* of the 400 asked for.*carves/),
  ]);
  expect(unmetOf({ pools: [{ ...pool, carves: true }] })).toEqual([]);
  expect(unmetOf({ openness: 0.9 })).toEqual([expect.stringMatching(/^openness: /)]);
  expect(unmetOf({ monsters: { count: 3, table: [{ ref: 'eel', on: 'water' }] } })).toEqual([
    expect.stringMatching(/^monsters.count: 0 monsters .* water/),
  ]);
});

test('a band that its habitat cuts short is named, and so is a sure monster with no habitat', () => {
  const monsters = { always: [{ ref: 'eel', on: 'water', with: [{ ref: 'eel', count: 8 }] }] };
  const unmetWith = (size) =>
    unmetOf({ monsters, pools: [{ terrain: 'water', size, carves: true }] });
  expect(unmetWith(4)).toEqual([expect.stringMatching(/^monsters.always: .* of its 8 followers/)]);
  expect(unmetWith(30)).toEqual([]);
  expect(unmetOf({ monsters })).toEqual([expect.stringMatching(/"eel" is left out.* water/)]);
});

test.each([
  [
    { width: 20, height: 20, pools: [{ count: 2, size: 200, carves: true }] },
    /cells of lakes, but wants 400/,
  ],
  [{ width: 8, height: 8, monsters: { count: '1d40', table: ['rat'] } }, /wants 40/],
  [
    { vaults: { always: [{ ref: 'hoard', items: { count: 3, table: ['gem'], at: 'altar' } }] } },
    /free cells for 2 in areas named "altar"/,
  ],
  [{ vaults: { always: [{ ref: 'hoard', items: { count: 1 } }] } }, /its table has nothing/],
])('%j is refused', (written, message) => {
  expect(findConflicts(generatorOf(written), 1, supplies)).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});
