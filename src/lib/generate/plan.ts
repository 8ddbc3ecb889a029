// What a generator asks of one floor. Nothing here is random.
import { own, type DataMap } from '../model/data';
import type { MonsterDefinition } from '../model/definitions/creatures';
import type { LevelMap, ObjectFormat } from '../model/level-map';
import { dangerOf } from './danger';
import { isOnFloor, settingsOnFloor, type Depths } from './depth';
import type { GeneratorDefinition } from './spec';

/** What generators need of a game, apart from their own settings. */
export interface Supplies extends ObjectFormat {
  /** By path. Vaults are among them. */
  maps: Readonly<Record<string, LevelMap>>;
  monsters: Readonly<Record<string, MonsterDefinition>>;
}

/** The settings on one floor, with only the entries that belong there. */
export interface FloorPlan extends GeneratorDefinition {
  floor: number;
}

export function planFloor(
  generator: GeneratorDefinition,
  floor: number,
  { vocabulary }: Pick<Supplies, 'vocabulary'>,
): FloorPlan {
  const settings = settingsOnFloor(generator, floor, vocabulary);
  const here = <T extends Depths & { weight?: number }>(entries: T[]): T[] =>
    entries.filter((entry) => isOnFloor(entry, floor) && entry.weight !== 0);
  const { monsters, items, traps, vaults } = settings;
  return {
    ...settings,
    floor,
    pools: here(settings.pools),
    decoration: here(settings.decoration),
    monsters: { ...monsters, table: here(monsters.table), always: here(monsters.always) },
    items: { ...items, table: here(items.table), always: here(items.always) },
    vaults: { ...vaults, table: here(vaults.table), always: here(vaults.always) },
    traps: { ...traps, table: here(traps.table) },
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

/** A pool needs a cell of its own, and a way round it. */
const CELLS_FOR_POOL = 3;

/** The open cells that it takes to hold everything but the vaults, with this many monsters drawn. */
export const cellsNeeded = (plan: FloorPlan, drawn: number): number =>
  2 +
  drawn +
  plan.monsters.always.length +
  plan.items.count +
  plan.items.always.length +
  plan.traps.count +
  plan.locks * CELLS_FOR_LOCK +
  plan.pools.reduce((sum, { count }) => sum + count * CELLS_FOR_POOL, 0);

/** What generators need of a game, apart from their own settings. */
export const suppliesOf = (
  { objects, vocabulary }: ObjectFormat,
  { maps }: Pick<Supplies, 'maps'>,
  { monsters }: Pick<Supplies, 'monsters'>,
): Supplies => ({ maps, monsters, objects, vocabulary });
