// Making many floors and looking at each. What goes in and comes out is plain data, fit for a worker.
import { walkingIn, type Walking } from '../../content/maps/map-walker';
import { FORMAT, type Content } from '../../engine';
import type { Conflict } from '../../generate/conflicts';
import {
  floorMaker,
  GenerationError,
  levelOfGenerator,
  type FloorNotes,
} from '../../generate/floor';
import type { Supplies } from '../../generate/plan';
import type { GeneratorDefinition } from '../../generate/spec';
import type { Bundle } from '../../model/bundle';
import { mapValues, own } from '../../model/data';
import { objectsOfClass, type LevelMap } from '../../model/level-map';
import { waysOfFloor, type OrderedLevel } from '../../model/level-order';
import { firstNamesIn } from '../../model/renames';
import { afterArrival, arrivalIn, type Arrival } from './arrival';
import { lootOf, measurer, type Measures } from './measures';
import { sketchOf, type Sketch } from './sketch';

/** One generator, with no more of its game than its floors need. */
export interface FloorSource extends Omit<Supplies, 'vocabulary' | 'objects'> {
  generator: GeneratorDefinition;
  level: string;
  firstId: string;
  levels: OrderedLevel[];
  arrival: Arrival | undefined;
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
  const entries = [...vaults.table, ...vaults.always];
  const maps = only(bundle.maps, entries);
  const placed = [
    ...[...monsters.table, ...monsters.always].flatMap((entry) => [entry, ...entry.with]),
    ...entries.flatMap((entry) => entry.monsters.table),
    ...Object.values(maps).flatMap((map) => objectsOfClass(map, 'monster')),
  ];
  const level = levelOfGenerator(content.levels, id);
  const arrival = arrivalIn(content, level);
  const isUsed = content.levels.some((one) => one.generator === id);
  return {
    generator,
    level,
    firstId: firstNamesIn(bundle)(isUsed ? 'levels' : 'generators', level),
    maps: mapValues(maps, (map) => ({ ...map, scenery: undefined })),
    levels: content.levels.map(({ id, map, floors, twoWay, branchFrom, branchFloor }) => ({
      ...{ id, map, floors, twoWay, branchFrom, branchFloor },
    })),
    arrival,
    monsters: arrival ? content.monsters : only(content.monsters, placed),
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
export function floorsFrom(source: FloorSource, floor: number): ReturnType<typeof floorMaker> {
  const { generator, level, firstId, levels } = source;
  const ways = waysOfFloor(levels, level, floor);
  return floorMaker(generator, { level, firstId, floor, ways }, suppliesIn(source));
}

export interface StudiedFloor {
  made: LevelMap;
  /** With the monsters that it has once the hero has come. */
  map: LevelMap;
  notes: FloorNotes;
}

/** @throws GenerationError */
export function studiesOf(source: FloorSource, floor: number): (seed: number) => StudiedFloor {
  const make = floorsFrom(source, floor);
  return (seed) => {
    let notes!: FloorNotes;
    const made = make(seed, (told) => (notes = told));
    return { made, notes, map: afterArrival(source.arrival, made, seed, floor) };
  };
}

/** A wish that some floors fall short of, as the first of them has it. */
export interface Unmet extends Conflict {
  seed: number;
  floors: number;
}

/** One for each field. */
export function gathered(all: readonly Unmet[]): Unmet[] {
  const byField = new Map<string, Unmet>();
  for (const one of all) {
    const first = byField.get(one.path.join());
    byField.set(one.path.join(), first ? { ...first, floors: first.floors + one.floors } : one);
  }
  return [...byField.values()];
}

export const unmetOn = ({ unmet }: FloorNotes, seed: number): Unmet[] =>
  gathered(unmet.map((one) => ({ ...one, seed, floors: 1 }))).map((one) => ({ ...one, floors: 1 }));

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
  unmet?: Unmet[];
}

function lookAt<T>(
  { source, floor, seeds }: Sample,
  look: (map: LevelMap, notes: FloorNotes, made: LevelMap) => T,
): Seen<T> {
  const floors: Seen<T>['floors'] = [];
  const unmet: Unmet[] = [];
  try {
    const study = studiesOf(source, floor);
    for (const seed of seeds) {
      const { map, notes, made } = study(seed);
      floors.push({ seed, floor, ...look(map, notes, made) });
      unmet.push(...unmetOn(notes, seed));
    }
    return { floors, unmet: gathered(unmet) };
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
export function listFloors(sample: Sample): Seen<Measures & { refs: Refs }> {
  const measure = measurer(sample.source.monsters, sample.source.walking);
  return lookAt(sample, (map, notes) => ({ ...measure(map, notes), refs: refsOn(map) }));
}

export type Refs = Record<'monsters' | 'items' | 'npcs', string[]>;

export const refsOn = (map: LevelMap): Refs => ({
  npcs: objectsOfClass(map, 'npc').map(({ ref }) => ref),
  monsters: objectsOfClass(map, 'monster').map(({ ref }) => ref),
  items: map.objects.flatMap(lootOf),
});

/** The floor, or else why it cannot be made. */
export function oneFloor(
  source: FloorSource,
  floor: number,
  seed: number,
): Partial<StudiedFloor> & { conflict?: Conflict } {
  const { floors, conflict } = lookAt({ source, floor, seeds: [seed] }, (map, notes, made) => ({
    map,
    notes,
    made,
  }));
  return { ...floors[0], conflict };
}
