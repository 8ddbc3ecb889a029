// Making many floors and looking at each. What goes in and comes out is plain data, fit for a worker.
import { walkingIn, type Walking } from '../../content/maps/map-walker';
import { FORMAT, type Content } from '../../engine';
import type { Conflict } from '../../generate/conflicts';
import { floorMaker, GenerationError, levelOfGenerator } from '../../generate/floor';
import type { Supplies } from '../../generate/plan';
import type { GeneratorDefinition } from '../../generate/spec';
import type { Bundle } from '../../model/bundle';
import { mapValues, own } from '../../model/data';
import { objectsOfClass, type LevelMap } from '../../model/level-map';
import { firstNamesIn } from '../../model/renames';
import { lootOf, measurer, type Measures } from './measures';
import { sketchOf, type Sketch } from './sketch';

/** One generator, with no more of its game than its floors need. */
export interface FloorSource extends Omit<Supplies, 'vocabulary' | 'objects'> {
  generator: GeneratorDefinition;
  level: string;
  firstId: string;
  walking: Walking;
  terrainColors: Record<string, string | undefined>;
}

const only = <T>(table: Readonly<Record<string, T>>, refs: { ref: string }[]): Record<string, T> =>
  Object.fromEntries(refs.flatMap(({ ref }) => (own(table, ref) ? [[ref, table[ref]!]] : [])));

export function floorSource(
  bundle: Pick<Bundle, 'maps' | 'renames'>,
  content: Content,
  id: string,
  generator = content.generators[id]!,
): FloorSource {
  const { vaults, monsters } = generator;
  const maps = only(bundle.maps, [...vaults.table, ...vaults.always]);
  const guards = Object.values(maps).flatMap((map) => objectsOfClass(map, 'monster'));
  const level = levelOfGenerator(content.levels, id);
  const isUsed = content.levels.some((one) => one.generator === id);
  return {
    generator,
    level,
    firstId: firstNamesIn(bundle)(isUsed ? 'levels' : 'generators', level),
    maps: mapValues(maps, (map) => ({ ...map, scenery: undefined })),
    monsters: only(content.monsters, [...monsters.table, ...monsters.always, ...guards]),
    walking: walkingIn(content, content.levels.find((one) => one.id === level)?.diagonals),
    terrainColors: mapValues(content.terrain, ({ color }) => color),
  };
}

export const suppliesIn = ({ maps, monsters }: FloorSource): Supplies => ({
  maps,
  monsters,
  vocabulary: FORMAT.vocabulary,
  objects: FORMAT.objects,
});

/** @throws GenerationError */
export const floorsFrom = (source: FloorSource, floor: number): ((seed: number) => LevelMap) =>
  floorMaker(
    source.generator,
    { level: source.level, firstId: source.firstId, floor },
    suppliesIn(source),
  );

export const seedsFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

export interface Sample {
  source: FloorSource;
  floor: number;
  seeds: number[];
}

/** What was seen of a sample's floors, up to the first that could not be made. */
export interface Seen<T> {
  floors: (T & { seed: number; floor: number })[];
  conflict?: Conflict;
}

function lookAt<T>({ source, floor, seeds }: Sample, look: (map: LevelMap) => T): Seen<T> {
  const floors: Seen<T>['floors'] = [];
  try {
    const make = floorsFrom(source, floor);
    for (const seed of seeds) floors.push({ seed, floor, ...look(make(seed)) });
    return { floors };
  } catch (error) {
    if (error instanceof GenerationError) return { floors, conflict: error.conflict };
    throw error;
  }
}

export type MeasuredFloor = Seen<Measures>['floors'][number];

export const measureFloors = (sample: Sample): Seen<Measures> =>
  lookAt(sample, measurer(sample.source.monsters, sample.source.walking));

export const sketchFloors = (sample: Sample): Seen<Sketch> =>
  lookAt(sample, (map) => sketchOf(map, sample.source.maps, sample.source.terrainColors));

/** Measures, with the id of each monster and each item, once for each that there is. */
export function listFloors(
  sample: Sample,
): Seen<Measures & { refs: Record<'monsters' | 'items', string[]> }> {
  const measure = measurer(sample.source.monsters, sample.source.walking);
  return lookAt(sample, (map) => ({ ...measure(map), refs: refsOn(map) }));
}

export const refsOn = (map: LevelMap): Record<'monsters' | 'items', string[]> => ({
  monsters: objectsOfClass(map, 'monster').map(({ ref }) => ref),
  items: map.objects.flatMap(lootOf),
});

/** The floor, or else why it cannot be made. */
export function oneFloor(
  source: FloorSource,
  floor: number,
  seed: number,
): { map?: LevelMap; conflict?: Conflict } {
  const { floors, conflict } = lookAt({ source, floor, seeds: [seed] }, (map) => ({ map }));
  return { map: floors[0]?.map, conflict };
}
