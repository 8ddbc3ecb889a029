// Generators with any legal settings, and the floors that they make.
import fc from 'fast-check';
import { FORMAT } from '../../src/lib/engine';
import { conflictsOnFloor } from '../../src/lib/generate/conflicts';
import { generateFloor } from '../../src/lib/generate/floor';
import { generatorField } from '../../src/lib/generate/spec';
import { mapValues } from '../../src/lib/model/data';
import { complete } from '../../src/lib/model/inherit';
import { completeObject } from '../../src/lib/model/level-map';
import { floorFaults } from './floor-checker';

const { vocabulary, kinds } = FORMAT;

const LEGEND = {
  g: ['monster', { ref: 'guard' }],
  '*': ['item', { ref: 'treasure' }],
  k: ['item', { ref: 'pass' }],
  K: ['door', { key: 'pass' }],
  U: ['door', { key: 'pass', consumes: true }],
  n: ['npc', { ref: 'hermit' }],
  '+': ['door', {}],
  G: ['door', { sealed: true }, 'gate'],
  L: ['lever', { opens: 'gate' }],
  '>': ['stairs', {}],
  '@': ['start', {}],
  S: ['secret-door', {}],
  I: ['door', { key: 'iron-key', consumes: true }],
  C: ['door', { key: 'copper-key', consumes: true }],
  a: ['area', {}, 'altar'],
};

/** A vault from rows with spaces between them. `~` is lava. */
export function vaultOf(picture) {
  const rows = picture.split(' ');
  const [width, marks] = [rows[0].length, [...rows.join('')]];
  const objects = marks.flatMap((mark, cell) => {
    const [name, properties, label] = LEGEND[mark] ?? [];
    const place = {
      id: cell,
      x: cell % width,
      y: Math.floor(cell / width),
      ...(label && { name: label }),
    };
    return name ? completeObject(FORMAT, name, place, properties) : [];
  });
  const lava = marks.flatMap((mark, cell) => (mark === '~' ? cell : []));
  return {
    width,
    height: rows.length,
    rows: rows.map((row) => row.replace(/[^#]/g, '.')),
    objects,
    terrain: { lava },
  };
}

export const supplies = {
  vocabulary,
  objects: FORMAT.objects,
  monsters: mapValues({ rat: {}, ogre: { danger: 5 }, boss: {} }, (one) =>
    complete(kinds.monsters, one, vocabulary),
  ),
  maps: mapValues(
    {
      niche: '### #*. ###',
      crossing: '##+## #~.g# ..@.. #*.~# ##.##',
      safe: '####### #*K.k.+ #######',
      gatehouse: '#####+# #*G...# ###.L.# #######',
      exit: '##### #.>.# #...# ##+##',
      hoard: '##### #a.a# #...# ##I##',
      tomb: '#### #..# #..C ####',
    },
    vaultOf,
  ),
};

export const generatorOf = (written) => complete(generatorField, written, vocabulary);

export const floorOf = (written, floor = 1, seed = 1, ways = undefined) =>
  generateFloor(generatorOf(written), { seed, level: 'depths', floor, ways }, supplies);

/** Mostly small values, where the corner cases are, and now and then any that the field allows. */
const within = ({ min, max }, small) =>
  fc.oneof({ weight: 15, arbitrary: fc.integer({ min, max: small }) }, fc.integer({ min, max }));

const sometimes = (arbitrary, otherwise) => fc.oneof(arbitrary, fc.constant(otherwise));

const { fields } = generatorField;
const share = fc.nat(100).map((percent) => percent / 100);
const pool = fields.pools.of.fields;
const vault = fc.record({
  ref: fc.constantFrom('niche', 'crossing', 'safe', 'gatehouse', 'exit'),
  turns: fc.boolean(),
});
const placed = (ref) => fc.subarray([{ ref, at: 'stairs' }, { ref }]);

export const anySettings = fc
  .record({
    algorithm: fc.constantFrom(...fields.algorithm.options),
    width: within(fields.width, 50),
    height: within(fields.height, 40),
    roomSize: fc.record(mapValues(fields.roomSize.fields, (field) => within(field, 9))),
    ...mapValues({ openness: 0, loops: 0, winding: 0, deadEnds: 0, doors: 0 }, () => share),
    locks: sometimes(within(fields.locks, 5), 0),
    safeRadius: sometimes(within(fields.safeRadius, 12), undefined),
    pools: fc.array(
      fc.record({
        terrain: fc.constant('lava'),
        count: within(pool.count, 4),
        size: within(pool.size, 40),
      }),
      { maxLength: 2 },
    ),
    vaults: sometimes(
      fc.record({
        count: within(fields.vaults.fields.count, 3),
        table: fc.array(vault, { minLength: 1, maxLength: 3 }),
        always: fc.array(vault, { maxLength: 1 }),
      }),
      {},
    ),
    traps: fc.record({
      count: within(fields.traps.fields.count, 6),
      table: fc.constant([{ do: [] }]),
    }),
    monsters: fc.oneof(
      fc.record({
        count: within(fields.monsters.fields.count, 40),
        table: fc.constantFrom(['rat'], [{ ref: 'rat', pack: '2d4' }]),
        always: placed('boss'),
      }),
      fc.record({
        danger: within(fields.monsters.fields.danger, 200),
        table: fc.constant([{ ref: 'ogre', pack: 2 }]),
      }),
    ),
    items: fc.record({
      count: within(fields.items.fields.count, 20),
      table: fc.constant(['gem']),
      always: placed('crown'),
    }),
  })
  .map((written) => JSON.parse(JSON.stringify(written)));

/** As `anySettings`, with lakes, secret doors, key vaults, bands, habitats, characters and dice. */
export const anyCharacter = fc
  .record({
    base: anySettings,
    secretDoors: share,
    shapes: fc.record(mapValues(fields.shapes.fields, () => fc.nat(3))),
    lake: fc.record({ count: fc.nat(3), size: within(pool.size, 250) }),
    keyVaults: fc.subarray([
      { ref: 'hoard', needs: ['iron-key'], items: { count: 2, table: ['coin'], at: 'altar' } },
      {
        ref: 'tomb',
        needs: [{ ref: 'copper-key', in: 'vault' }],
        monsters: { count: '1d2', table: ['guard'] },
      },
    ]),
    npcs: fc.nat(3),
    bands: fc.nat(2),
    eels: fc.nat(3),
    branches: fc.subarray(['mines', 'crypts']),
  })
  .map(({ base, lake, keyVaults, npcs, bands, eels, branches, ...rest }) => ({
    wishes: { lake, keyVaults, npcs, bands, eels, branches },
    written: {
      ...base,
      ...rest,
      pools: [...base.pools, { terrain: 'water', carves: true, ...lake }],
      vaults: { ...base.vaults, always: [...(base.vaults.always ?? []), ...keyVaults] },
      npcs: { count: npcs, table: ['hermit'] },
      items: { ...base.items, table: ['gem', { ref: 'bread', weight: 0, atLeastEvery: 1 }] },
      monsters: {
        ...base.monsters,
        always: [
          { ref: 'chief', count: bands, with: [{ ref: 'goblin', count: '1d3' }, 'mystic'] },
          { ref: 'eel', count: lake.size >= 20 ? eels : 0, on: 'water' },
        ],
      },
    },
  }));

export function faultsWithCharacter({ written, wishes }, seed) {
  const { lake, keyVaults, npcs, bands, branches } = wishes;
  const map = floorOf(written, 1, seed, { hasStairs: true, hasUpstairs: false, branches });
  const has = (vault) => Number(keyVaults.some(({ ref }) => ref === vault));
  return floorFaults(map, {
    ...written,
    needed: ['crown', 'bread'],
    habitats: { eel: 'water' },
    terrain: { water: [0.8 * lake.count * lake.size, lake.count * lake.size] },
    counts: {
      rat: written.monsters.count ?? 0,
      gem: Math.max(0, written.items.count - 1),
      bread: 1,
      hermit: npcs,
      exit: branches.length,
      chief: bands,
      mystic: bands,
      goblin: [bands, 3 * bands],
      eel: lake.count && written.monsters.always[1].count,
      coin: 2 * has('hoard'),
      'iron-key': has('hoard'),
      'copper-key': has('tomb'),
    },
  });
}

export const isLegal = (written) =>
  conflictsOnFloor(generatorOf(written), 1, supplies).length === 0;

/** What is wrong with the floor that `anySettings` gave, by a checker that knows only what was asked. */
export function faultsWith(written, seed) {
  const map = floorOf(written, 1, seed);
  const { monsters, items, traps, vaults } = written;
  const counts = {
    rat: monsters.count ?? 0,
    ogre: Math.floor((monsters.danger ?? 0) / 5),
    boss: monsters.always?.length ?? 0,
    gem: items.count,
    crown: items.always.length,
    trap: traps.count,
  };
  const hasAllVaults =
    (map.dressing?.vaults.length ?? 0) === (vaults.count ?? 0) + (vaults.always?.length ?? 0);
  const hasAllPools = written.pools.every(
    ({ count }, index) => map.dressing.pools[index].cells.length >= count,
  );
  return [
    ...floorFaults(map, { ...written, counts }),
    ...(hasAllVaults && hasAllPools ? [] : ['too few vaults or pools']),
  ];
}
