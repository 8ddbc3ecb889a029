// One floor with all that a generator can put on it.
import { FORMAT } from '../../src/lib/engine';
import { floorMaker } from '../../src/lib/generate/floor';
import { generatorField, type GeneratorDefinition } from '../../src/lib/generate/spec';
import type { DataMap } from '../../src/lib/model/data';
import { complete } from '../../src/lib/model/inherit';
import { completeObject, type LevelMap } from '../../src/lib/model/level-map';
import { median, time, type Row } from '../measure';

const SEEDS = 300;
const TARGET_MS = 3;

const lockedRoom = (key: string): LevelMap => ({
  width: 7,
  height: 5,
  rows: ['#######', '#.....#', '#.....#', '#.....#', '###.###'],
  objects: [completeObject(FORMAT, 'door', { id: 1, x: 3, y: 4 }, { key, consumes: true })],
});

const WRITTEN: DataMap = {
  ...{ algorithm: 'accretion', width: 80, height: 50, doors: 0.4, secretDoors: 0.15, locks: 1 },
  pools: [{ terrain: 'water', count: 2, size: 200, carves: true }],
  monsters: {
    count: '1d4+5',
    outOfDepth: { chance: 0.1, by: '1d3' },
    table: [
      { ref: 'chief', with: [{ ref: 'goblin', count: '1d3' }, 'mystic'] },
      { ref: 'eel', on: 'water' },
      { ref: 'ogre', minDepth: 6 },
    ],
  },
  items: { count: 4, table: ['potion', { ref: 'bread', atLeastEvery: 3 }] },
  npcs: { always: ['trader'] },
  vaults: {
    always: [
      { ref: 'hoard', needs: ['iron-key'], items: { count: '1d3' } },
      { ref: 'tomb', needs: [{ ref: 'bone-key', in: 'vault' }], monsters: { count: 2 } },
    ],
  },
};

export function rows(): Row[] {
  const generator = complete(generatorField, WRITTEN, FORMAT.vocabulary) as GeneratorDefinition;
  const maps = { hoard: lockedRoom('iron-key'), tomb: lockedRoom('bone-key') };
  const ways = { hasStairs: true, hasUpstairs: true, branches: ['mines'] };
  const make = floorMaker(
    generator,
    { level: 'depths', floor: 4, ways },
    { ...FORMAT, maps, monsters: {} },
  );
  const pass = (): number =>
    time(() => {
      for (let seed = 1; seed <= SEEDS; seed++) make(seed);
    }) / SEEDS;
  const [, ...costs] = Array.from({ length: 6 }, pass);
  const cost = median(costs);
  return [
    {
      name: 'An 80×50 floor with lakes, key vaults, secret doors, bands and a branch',
      ours: `the mean of ${SEEDS} seeds`,
      peer: 'none',
      result: `${cost.toFixed(2)} ms`,
      target: `under ${TARGET_MS} ms`,
      met: cost < TARGET_MS,
    },
  ];
}
