// Following ids that were renamed while a game was running, so that nothing vanishes from it.
import type { Bundle } from '../../model/bundle';
import { mapValues, own, type Data, type DataMap } from '../../model/data';
import { objectFields } from '../../model/definitions/objects';
import { isKind, type Field, type Fields, type Kind } from '../../model/fields';
import { OPEN, SOLID, type MapObject } from '../../model/level-map';
import type { Creature, Floor, GameState } from '../state';

export type Renamed = Kind | 'levels' | 'difficulties';

/** Gives an id as it is now called. */
export type Renamer = (kind: Renamed, id: string) => string;

function tableOf({ game, definitions }: Bundle, kind: Renamed): Record<string, Data> {
  if (kind === 'difficulties') return (game.difficulties ?? {}) as DataMap;
  if (kind !== 'levels') return definitions[kind] ?? {};
  const levels = (game.levels ?? []) as DataMap[];
  return Object.fromEntries(levels.map(({ id, ...rest }) => [id, rest]));
}

/** An id that is gone was renamed if a new one is written alike, or if it alone made way for one. */
export function renamesBetween(before: Bundle, after: Bundle): Renamer {
  return (kind, id) => {
    const [old, now] = [tableOf(before, kind), tableOf(after, kind)];
    if (Object.hasOwn(now, id) || !Object.hasOwn(old, id)) return id;
    const added = Object.keys(now).filter((other) => !Object.hasOwn(old, other));
    const isSwap = added.length === 1 && Object.keys(old).length === Object.keys(now).length;
    const written = JSON.stringify(own(old, id));
    return added.find((other) => isSwap || JSON.stringify(now[other]) === written) ?? id;
  };
}

export function followRenames(state: GameState, rename: Renamer): void {
  const items = (refs: string[]): string[] => refs.map((ref) => rename('items', ref));

  function followCreature(creature: Creature): void {
    const { kind, ref, statuses, carried } = creature;
    creature.ref = rename(kind === 'hero' ? 'heroes' : kind, ref);
    creature.statuses = statuses.map((one) => ({ ...one, ref: rename('statuses', one.ref) }));
    creature.carried = items(carried);
  }

  function followValue(field: Field | undefined, value: unknown): unknown {
    if (field?.type === 'list' && Array.isArray(value))
      return value.map((one) => followValue(field.of, one));
    if (field?.type !== 'ref' || typeof value !== 'string') return value;
    return isKind(field.to) || field.to === 'levels' ? rename(field.to, value) : value;
  }

  function followObject(object: MapObject): MapObject {
    const fields: Fields = objectFields[object.class].fields;
    const entries = Object.entries(object).map(([key, one]) => [
      key,
      followValue(own(fields, key), one),
    ]);
    return Object.fromEntries(entries) as MapObject;
  }

  const followGround = (ground: string): string =>
    ground === SOLID || ground === OPEN ? ground : rename('terrain', ground);

  function followFloor(floor: Floor): void {
    floor.level = rename('levels', floor.level);
    floor.creatures.forEach(followCreature);
    for (const item of floor.items) item.ref = rename('items', item.ref);
    floor.changed = mapValues(floor.changed, followGround);
    floor.recalled = {
      ...floor.recalled,
      changed: mapValues(floor.recalled.changed, followGround),
    };
    if (!floor.layout) return;
    const { objects, terrain } = floor.layout;
    floor.layout = { ...floor.layout, objects: objects.map(followObject) };
    floor.layout.terrain &&= Object.fromEntries(
      Object.entries(terrain!).map(([id, cells]) => [followGround(id), cells]),
    );
  }

  const { belongings } = state;
  followCreature(state.hero);
  [state.floor, ...state.left].forEach(followFloor);
  belongings.items = items(belongings.items);
  belongings.equipped = items(belongings.equipped);
  belongings.identified = items(belongings.identified);
  belongings.spent = Object.fromEntries(
    Object.entries(belongings.spent).map(([ref, count]) => [rename('items', ref), count]),
  );
}
