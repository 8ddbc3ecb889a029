// From each format of the state to the next. A migration is never changed once it is released.
import { isMap, type Data, type DataMap } from '../../model/data';

const asMap = (value: Data | undefined): DataMap => (isMap(value) ? value : {});

/** What is no list is left for the schema to refuse. */
const each = (values: Data | undefined, change: (value: Data) => Data): Data =>
  Array.isArray(values) ? values.map(change) : null;

/** Every creature gets an inventory of copies. Charges were kept by id, and go to the first copy. */
function toInventories({ belongings, ...state }: DataMap): DataMap {
  const { items, equipped = null, spent, identified = null } = asMap(belongings);
  const unclaimed = new Map(Object.entries(asMap(spent)));
  function copyOf(ref: Data | undefined = null): DataMap {
    const chargesUsed = unclaimed.get(String(ref));
    unclaimed.delete(String(ref));
    return chargesUsed === undefined ? { ref } : { ref, chargesUsed };
  }
  function creatureOf(old: Data): Data {
    const { carried, ...creature } = asMap(old);
    return { ...creature, inventory: each(carried, copyOf), equipped: [] };
  }
  function floorOf(old: Data | undefined): Data {
    const { recalled = null, ...floor } = asMap(old);
    return {
      ...floor,
      items: each(floor.items, (item) => ({ ...asMap(item), ...copyOf(asMap(item).ref) })),
      creatures: each(floor.creatures, creatureOf),
      memory: recalled,
    };
  }
  const hero = { ...asMap(state.hero), inventory: each(items, copyOf), equipped };
  return {
    ...state,
    hero,
    identified,
    floor: floorOf(state.floor),
    left: each(state.left, floorOf),
  };
}

/** The first leads from format 1. */
export const MIGRATIONS: ((state: DataMap) => DataMap)[] = [toInventories];
