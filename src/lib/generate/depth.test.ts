import { expect, test } from 'vitest';
import { floorOf, generatorOf, supplies } from '../../../tests/support/generators';
import { objectsOfClass } from '../model/level-map';
import { findConflicts } from './level-conflicts';
import { planFloor } from './plan';

const plansOf = (written, floors) =>
  floors.map((floor) => planFloor(generatorOf(written), floor, supplies));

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
  expect(findConflicts(generatorOf(written), 70, supplies)).toEqual([]);
  expect(findConflicts(generatorOf(written), Infinity, supplies)[0].message).toMatch(
    /^Floor 71 wants/,
  );
});

test('a stage changes its own floors, and may come round again', () => {
  const stages = [
    {
      id: 'deep',
      minDepth: 2,
      maxDepth: 3,
      every: 4,
      set: { algorithm: 'caves', width: { plus: 2 } },
    },
    { id: 'last', minDepth: 7, set: { algorithm: 'maze' } },
  ];
  const plans = plansOf({ width: 20, stages }, [1, 2, 3, 4, 5, 6, 7, 8]);
  expect(plans.map(({ algorithm, width }) => algorithm[0] + width).join(' ')).toBe(
    'r20 c22 c22 r20 r20 c22 m22 m20',
  );
});

test('a trend moves any number between its floors, and within its range', () => {
  const written = {
    monsters: { table: ['rat'] },
    traps: { table: [{ do: [{ damage: { amount: '1d4' } }] }] },
    trends: [
      { path: 'openness', perFloor: 0.1 },
      { path: 'locks', perFloor: 0.5, minDepth: 2, maxDepth: 6 },
      { path: 'monsters.table.rat.weight', perFloor: -0.25 },
      { path: 'traps.table.*.do.0.damage.amount', perFloor: 1 },
    ],
  };
  const seen = plansOf(written, [1, 4, 100]).map(({ openness, locks, monsters, traps }) => [
    openness,
    locks,
    monsters.table[0]?.weight,
    traps.table[0].do[0].damage.amount,
  ]);
  expect(seen).toEqual([
    [0.35, 0, 1, '1d4'],
    [0.65, 1, 0.25, '1d4+3'],
    [1, 2, undefined, '1d4+99'],
  ]);
});

test.each([
  [
    { width: 8, height: 8, monsters: { count: 200, table: ['rat'] } },
    /wants 200\. Lower monsters.count, or raise width or height/,
  ],
  [
    { width: 9, height: 9, locks: 4, items: { count: 1, table: ['gem'] } },
    /Lower locks or items.count/,
  ],
  [
    { width: 9, height: 9, safeRadius: 7, monsters: { always: ['rat'] } },
    /Lower safeRadius or monsters.always/,
  ],
  [{ width: 9, height: 9, vaults: { count: 2, table: ['exit'] } }, /Lower vaults.count/],
  [
    { monsters: { danger: 4, table: ['ogre'] } },
    /monsters.danger is 4, but the mildest .* costs 5/,
  ],
  [
    {
      width: 13,
      height: 18,
      locks: 4,
      vaults: { count: 3, table: ['niche'], always: ['crossing'] },
    },
    /Lower locks or vaults.count/,
  ],
  [{ traps: { count: 1 } }, /wants traps \(1\), but its table is empty/],
  [
    { items: { table: ['gem'] }, trends: [{ path: 'items.count', perFloor: 1 }] },
    /^Floor 1000000 .* Lower items.count/,
  ],
])('a conflict names the parameters in it: %j', (written, message) => {
  expect(findConflicts(generatorOf(written), Infinity, supplies).map((one) => one.message)).toEqual(
    [expect.stringMatching(message)],
  );
});
