import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { floorFaults } from '../../../tests/support/floor-checker';
import {
  anyCharacter,
  anySettings,
  faultsWith,
  faultsWithCharacter,
  floorOf,
  isLegal,
  vaultOf,
} from '../../../tests/support/generators';
import { distance } from '../grid/directions';
import { Grid } from '../grid/grid';
import { hashText } from '../model/hash';
import { objectsOfClass } from '../model/level-map';
import { ALGORITHMS } from './algorithms';

const refsOf = (map, name) => objectsOfClass(map, name).map(({ ref }) => ref);
const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

test('every floor can be finished, and holds exactly what was asked for', () => {
  fc.assert(
    fc.property(anySettings, fc.nat(), (written, seed) => {
      fc.pre(isLegal(written));
      expect(faultsWith(written, seed)).toEqual([]);
    }),
    { numRuns: Math.max(400, fc.readConfigureGlobal().numRuns ?? 0) },
  );
});

test('so can one with lakes, key vaults, secret doors, bands, characters and branches', () => {
  fc.assert(
    fc.property(anyCharacter, fc.nat(), (settings, seed) => {
      fc.pre(isLegal(settings.written));
      expect(faultsWithCharacter(settings, seed)).toEqual([]);
    }),
    { numRuns: Math.max(200, fc.readConfigureGlobal().numRuns ?? 0) },
  );
});

test.each([
  ['###### #@S.># ######', 'what is needed is behind a secret door'],
  ['###### #@n.># ######', 'the stairs or an item cannot be reached'],
  ['##### #@>*# #####', 'the stairs or an item cannot be reached'],
  ['###### #@~.># ######', 'the stairs or an item cannot be reached'],
  ['###### #@Kk># ######', 'a door cannot be opened'],
  ['###### #@>#.# ######', 'open cells are cut off'],
  ['#### #@>. ####', 'the edge is open'],
  ['##### #@g># #####', 'the start is not safe'],
  ['##### #@K># #.k.# #####', 'a lock guards nothing'],
])('the checker finds the fault of %s', (picture, fault) => {
  const map = JSON.parse(JSON.stringify(vaultOf(picture)).replaceAll('pass', 'key-1'));
  expect(floorFaults(map, { safeRadius: 1 })).toContain(fault);
});

test('a floor can be filled to its last cell, and one thing more is refused', () => {
  const filled = (count) => floorOf({ width: 6, height: 5, monsters: { count, table: ['rat'] } });
  expect(filled(10).objects).toHaveLength(12);
  expect(() => filled(11)).toThrow('has room for 10 things, but wants 11');
});

const FURNISHED = {
  locks: 2,
  doors: 0.5,
  pools: [{ terrain: 'lava', count: 2 }],
  vaults: { count: 2, table: ['niche', 'crossing', 'gatehouse'] },
  traps: { count: 2, table: [{ do: [] }] },
  monsters: { count: 6, danger: 12, table: [{ ref: 'rat', pack: '1d3' }, 'ogre'] },
  items: { count: 3, table: ['gem', 'coin'] },
};

test('walls depend on the seed and the floor, and not on what is placed', () => {
  const building = (map) => [map.rows, map.terrain, objectsOfClass(map, 'door')];
  const restocked = { ...FURNISHED, monsters: { count: 20, table: ['ogre'] }, items: {} };
  for (const seed of SEEDS)
    expect(building(floorOf(restocked, 1, seed))).toEqual(building(floorOf(FURNISHED, 1, seed)));
  expect(floorOf({}, 2).rows).not.toEqual(floorOf({}).rows);
  expect(floorOf({}, 1, 2).rows).not.toEqual(floorOf({}).rows);
});

test.each(Object.entries(ALGORITHMS))(
  'each preset of %s sets just what it reads',
  (_, { reads, presets }) => {
    for (const preset of Object.values(presets))
      expect(Object.keys(preset).sort()).toEqual(reads.toSorted());
  },
);

test('a seed gives the floor that it always has', async () => {
  const catalog = Object.entries(ALGORITHMS).flatMap(([algorithm, { presets }]) =>
    Object.entries(presets).flatMap(([name, preset]) =>
      [1, 2, 4_000_000_000].map((seed) => {
        const { rows, objects, terrain } = floorOf({ ...FURNISHED, algorithm, ...preset }, 3, seed);
        const things = objects.map(({ class: kind, x, y, ref }) => [kind, x, y, ref]);
        const hashes = [rows, [things, terrain]].map((part) => hashText(JSON.stringify(part)));
        return [algorithm, name, seed, ...hashes].join('\t');
      }),
    ),
  );
  const text = ['algorithm\tpreset\tseed\twalls\tthings', ...catalog, ''].join('\n');
  await expect(text).toMatchFileSnapshot('golden-seeds.tsv');
});

test('caves and tunnels open about the share that is asked for', () => {
  for (const algorithm of ['caves', 'tunnels']) {
    const { rows } = floorOf({ algorithm, width: 82, height: 52, openness: 0.5 });
    expect(Grid.fromRows(rows, '#').openCells().length / 4000).toBeCloseTo(0.5, 1);
  }
});

describe('monsters', () => {
  test('come in packs that stand together', () => {
    const map = floorOf({ monsters: { count: 8, table: [{ ref: 'rat', pack: 4 }] } });
    const rats = objectsOfClass(map, 'monster');
    const fromLeader = rats.map((rat, index) => distance(rat, rats[index & ~3]));
    expect(rats).toHaveLength(8);
    expect(Math.max(...fromLeader)).toBeLessThanOrEqual(3);
  });

  test('spend a danger budget to the last point that buys one', () => {
    for (const seed of SEEDS) {
      const refs = refsOf(
        floorOf({ monsters: { danger: 23, table: ['rat', 'ogre'] } }, 1, seed),
        'monster',
      );
      expect(refs.reduce((sum, ref) => sum + (ref === 'ogre' ? 5 : 1), 0)).toBe(23);
    }
  });

  test('keep their distance without a safeRadius too, where there is room', () => {
    const map = floorOf({ monsters: { count: 60, table: ['rat'] } });
    expect(floorFaults(map, { safeRadius: 6 })).toEqual([]);
  });
});

describe('a vault', () => {
  const withVault = (entry, seed) => floorOf({ vaults: { always: [entry] } }, 1, seed);
  const leverFromGate = (map) => {
    const [lever, gate] = [
      objectsOfClass(map, 'lever')[0],
      map.objects.find(({ sealed }) => sealed),
    ];
    return `${lever.x - gate.x},${lever.y - gate.y}`;
  };

  test('lies in all eight ways, unless it may not turn', () => {
    const orientations = (turns) =>
      SEEDS.map((seed) => leverFromGate(withVault({ ref: 'gatehouse', turns }, seed)));
    expect(new Set(orientations(true)).size).toBe(8);
    expect(new Set(orientations(false))).toEqual(new Set(['2,1']));
  });

  test('keeps its lever to its own gate when it is there twice', () => {
    const map = floorOf({ vaults: { count: 2, table: ['gatehouse'] } });
    const gates = map.objects.filter(({ sealed }) => sealed).map(({ name }) => name);
    expect(objectsOfClass(map, 'lever').map(({ opens }) => opens)).toEqual(gates);
    expect(new Set(gates).size).toBe(2);
  });

  test('that has stairs gives the floor its own', () => {
    const map = withVault({ ref: 'exit', turns: false }, 1);
    const [{ x, y }] = map.dressing.vaults;
    expect(objectsOfClass(map, 'stairs')).toMatchObject([{ x: x + 2, y: y + 1 }]);
  });

  test('is drawn by its weight, on its floors only', () => {
    const table = [{ ref: 'niche', weight: 9 }, 'safe', { ref: 'exit', minDepth: 2 }];
    const drawn = SEEDS.map(
      (seed) => floorOf({ vaults: { count: 1, table } }, 1, seed).dressing.vaults[0].map,
    );
    expect(new Set(drawn)).toEqual(new Set(['niche', 'safe']));
    expect(drawn.filter((name) => name === 'niche').length).toBeGreaterThan(30);
  });
});

test('doors stand in gaps of walls, and more of them as the share rises', () => {
  const [some, all] = [0.3, 1].map((doors) => floorOf({ doors }));
  const isWall = (x, y) => all.rows[y][x] === '#';
  const doors = objectsOfClass(all, 'door');
  expect(doors.length).toBeGreaterThan(2 * objectsOfClass(some, 'door').length);
  for (const { x, y } of doors)
    expect((isWall(x - 1, y) && isWall(x + 1, y)) || (isWall(x, y - 1) && isWall(x, y + 1))).toBe(
      true,
    );
});
