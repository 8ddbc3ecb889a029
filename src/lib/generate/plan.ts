// What a generator asks of one floor, before any of it is built.
import { own, type DataMap } from '../model/data';
import type { MonsterDefinition } from '../model/definitions/creatures';
import type { Format } from '../model/format';
import type { LevelMap, ObjectFormat } from '../model/level-map';
import { getOrInsert, memoize } from '../model/memoize';
import { dangerOf } from './danger';
import { isOnFloor, settingsOnFloor, type Depths } from './depth';
import { greatestOn, type Roller } from './rolls';
import { generatorField, type GeneratorDefinition } from './spec';

/** What generators need of a game, apart from their own settings. */
export interface Supplies extends ObjectFormat {
  objects: Format['objects'];
  /** By path. Vaults are among them. */
  maps: Readonly<Record<string, LevelMap>>;
  monsters: Readonly<Record<string, MonsterDefinition>>;
}

type Counted<T> = Omit<T, 'count'> & { count: number };

/** `sure` are the entries with `atLeastEvery`, whatever their weight and chance. */
type WithSure<T extends { table: unknown }> = Counted<T> & { sure: T['table'] };

type Rolled = 'locks' | 'pools' | 'monsters' | 'items' | 'npcs' | 'vaults' | 'traps';

/** The settings on one floor, with its counts rolled and only the entries that it has. */
export interface FloorPlan extends Omit<GeneratorDefinition, Rolled> {
  floor: number;
  locks: number;
  pools: Counted<GeneratorDefinition['pools'][number]>[];
  monsters: Omit<Counted<GeneratorDefinition['monsters']>, 'danger'> & { danger: number };
  items: WithSure<GeneratorDefinition['items']>;
  npcs: WithSure<GeneratorDefinition['npcs']>;
  vaults: Counted<GeneratorDefinition['vaults']>;
  traps: Counted<GeneratorDefinition['traps']>;
}

const { fields } = generatorField;

/** Finding them walks every trend, and a floor asks for those of the floors above and below it too. */
const knownSettings = memoize(
  (_: GeneratorDefinition, __: Supplies['vocabulary']) => new Map<number, GeneratorDefinition>(),
);

type Entry = Depths & { chance: number; weight?: number };

/** The entries that belong on a floor, of those that luck keeps. */
export const entriesOn = <T extends Entry>(entries: T[], floor: number, roller: Roller): T[] =>
  entries.filter(
    (entry) => isOnFloor(entry, floor) && entry.weight !== 0 && roller.happens(entry.chance),
  );

/** Each of those as many times as its count says. */
export const copiesOn = <T extends Entry & { count: number | string }>(
  entries: T[],
  floor: number,
  roller: Roller,
): T[] =>
  entriesOn(entries, floor, roller).flatMap((entry) =>
    Array<T>(roller.count(entry.count, fields.items.fields.always.of.fields.count)).fill(entry),
  );

/** `rollerFor` gives each part its own luck. Without it, the plan asks the most that any seed can. */
export function planFloor(
  generator: GeneratorDefinition,
  floor: number,
  { vocabulary }: Pick<Supplies, 'vocabulary'>,
  rollerFor: (part: string) => Roller = () => greatestOn(floor),
): FloorPlan {
  const settings = getOrInsert(knownSettings(generator, vocabulary), floor, () =>
    settingsOnFloor(generator, floor, vocabulary),
  );
  function drawn<T extends Entry>(
    kind: 'monsters' | 'items' | 'npcs' | 'traps' | 'vaults',
    table: T[],
  ): { count: number; table: T[] } {
    const roller = rollerFor(kind);
    const count = roller.count(settings[kind].count, fields[kind].fields.count);
    return { count, table: entriesOn(table, floor, roller) };
  }
  const sureOf = <T extends Depths & { atLeastEvery?: number }>(table: T[]): T[] =>
    table.filter((entry) => entry.atLeastEvery !== undefined && isOnFloor(entry, floor));
  const { monsters, items, npcs, traps, vaults } = settings;
  const ofPools = rollerFor('pools');
  return {
    ...settings,
    floor,
    locks: rollerFor('locks').count(settings.locks, fields.locks),
    pools: entriesOn(settings.pools, floor, ofPools).map((pool) => ({
      ...pool,
      count: ofPools.count(pool.count, fields.pools.of.fields.count),
    })),
    decoration: entriesOn(settings.decoration, floor, rollerFor('decoration')),
    monsters: {
      ...monsters,
      ...drawn('monsters', monsters.table),
      danger: rollerFor('danger').count(monsters.danger, fields.monsters.fields.danger),
      always: copiesOn(monsters.always, floor, rollerFor('fixed monsters')),
    },
    items: {
      ...items,
      ...drawn('items', items.table),
      always: copiesOn(items.always, floor, rollerFor('fixed items')),
      sure: sureOf(items.table),
    },
    npcs: {
      ...drawn('npcs', npcs.table),
      always: copiesOn(npcs.always, floor, rollerFor('fixed npcs')),
      sure: sureOf(npcs.table),
    },
    vaults: {
      ...drawn('vaults', vaults.table),
      always: entriesOn(vaults.always, floor, rollerFor('fixed vaults')),
    },
    traps: drawn('traps', traps.table),
  };
}

/** What a monster takes from a danger budget. A boost does not count, so that it makes floors harder. */
export function costOf(ref: string, { monsters }: Supplies): number {
  const monster = own(monsters, ref);
  return monster ? dangerOf(monster) : 1;
}

/** The boost as changes to lay over a monster's definition. */
export function boostOf({ monsters }: FloorPlan): DataMap {
  const changes = Object.entries(monsters.boost).flatMap(([stat, amount]) => {
    const isFactor = ['hp', 'damage', 'xp'].includes(stat);
    if (amount === (isFactor ? 1 : 0)) return [];
    return [[stat, isFactor ? { times: amount } : { plus: amount }]];
  });
  return Object.fromEntries(changes);
}

/** A lock takes a door, a key, some walls and something to stand on behind it. */
export const CELLS_FOR_LOCK = 16;

/** A pool, a character or a branch's stairs need a cell of their own, and a way round it. */
export const CELLS_FOR_OBSTACLE = 3;

export const sum = (amounts: number[]): number => amounts.reduce((total, one) => total + one, 0);

/** The most items that a floor's vaults can need outside them. */
export const mostNeeds = ({ vaults: { always, table, count } }: FloorPlan): number =>
  sum(always.map(({ needs }) => needs.length)) +
  count * Math.max(0, ...table.map(({ needs }) => needs.length));

export const cellsForNpcs = ({ npcs }: FloorPlan): number =>
  (npcs.count + npcs.always.length + npcs.sure.length) * CELLS_FOR_OBSTACLE;

export const lakeArea = ({ pools }: Pick<FloorPlan, 'pools'>): number =>
  sum(pools.map(({ carves, count, size }) => (carves ? count * size : 0)));

/** The dry cells that it takes to hold everything but the vaults, with this many monsters drawn. */
export const cellsNeeded = (plan: FloorPlan, drawn: number): number =>
  2 +
  drawn +
  plan.monsters.always.length +
  plan.items.count +
  plan.items.always.length +
  plan.items.sure.length +
  mostNeeds(plan) +
  cellsForNpcs(plan) +
  plan.traps.count +
  plan.locks * CELLS_FOR_LOCK +
  sum(plan.pools.map(({ count }) => count * CELLS_FOR_OBSTACLE));

/** What generators need of a game, apart from their own settings. */
export const suppliesOf = (
  { objects, vocabulary }: Format,
  { maps }: Pick<Supplies, 'maps'>,
  { monsters }: Pick<Supplies, 'monsters'>,
): Supplies => ({ maps, monsters, objects, vocabulary });
