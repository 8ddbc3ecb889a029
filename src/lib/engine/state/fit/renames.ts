// Following renames in a state, so that nothing vanishes from a save or from a running game.
import type { Bundle, Override } from '../../../model/bundle';
import { mapValues, own, type Data, type DataMap } from '../../../model/data';
import { isKind } from '../../../model/fields';
import { floorKeyOnLevel } from '../../../model/floor-keys';
import { OPEN, SOLID } from '../../../model/level-map';
import { ownPart, type Target } from '../../../model/names';
import { renamerFor, renamesBetween, type Renamer, type Versioned } from '../../../model/renames';
import { FORMAT } from '../../format';
import { changeSnapshots } from '../checkpoints';
import type { Creature } from '../creature';
import type { Floor } from '../floor';
import type { Mode } from '../modes';
import type { GameState } from '../state';
import type { Tally } from '../tally';
import { followPath } from './spans';
import { renamedMap, renamedPath, renamedValue, withRenamedKeys } from './values';

/** By id, all of a kind; nothing, for names that a bundle does not list. */
function tableOf({ game, definitions }: Bundle, kind: Target): Record<string, Data> {
  if (isKind(kind)) return definitions[kind] ?? {};
  if (['difficulties', 'stats', 'disguises'].includes(kind)) return (game[kind] ?? {}) as DataMap;
  const levels = (kind === 'levels' ? (game.levels ?? []) : []) as DataMap[];
  return Object.fromEntries(levels.map(({ id, ...rest }) => [id, rest]));
}

/** Gives the names of an `earlier` save, replay or bundle as `bundle` has them, by the record. */
export function renamerSince(earlier: Versioned, bundle: Bundle): Renamer {
  const { undone, done } = renamesBetween(earlier, bundle);
  const rename = renamerFor([...undone, ...done]);
  if (undone.length === 0) return rename;
  // Lines may have been deleted from the record, and the names left as they are.
  const onward = renamerFor(done);
  return (to, id) => {
    const table = tableOf(bundle, to);
    const isStillSo = !Object.hasOwn(table, rename(to, id)) && Object.hasOwn(table, onward(to, id));
    return (isStillSo ? onward : rename)(to, id);
  };
}

/**
 * For an edit during play, which may be an id that was typed over. One that is gone was renamed if
 * a new one is written alike, or if it alone made way for one.
 */
export function renamerOfEdit(before: Bundle, after: Bundle): Renamer {
  const recorded = renamerSince(before, after);
  const guessed = (kind: Target, id: string): string => {
    const old = tableOf(before, kind);
    const now = tableOf(after, kind);
    if (Object.hasOwn(now, id) || !Object.hasOwn(old, id)) return id;
    const added = Object.keys(now).filter((other) => !Object.hasOwn(old, other));
    const isSwap = added.length === 1 && Object.keys(old).length === Object.keys(now).length;
    const written = JSON.stringify(own(old, id));
    return added.find((other) => isSwap || JSON.stringify(now[other]) === written) ?? id;
  };
  return (to, id) => {
    const now = recorded(to, id);
    if (to === 'entries' || now !== ownPart({ to, id })) return now;
    const key = to === 'items' ? floorKeyOnLevel(id, (level) => guessed('levels', level)) : id;
    return key === id ? guessed(to, id) : key;
  };
}

export const renamedOverride = ({ path, value }: Override, rename: Renamer): Override => {
  const [field] = followPath(path).ends;
  return {
    path: renamedPath(path, rename),
    value: field ? renamedValue(field, value, rename) : value,
  };
};

export const renamedPick = (id: string, rename: Renamer): string =>
  rename('entries', `experience.choices.${id}`);

/** `hero` is the id of one of `heroes`, as it was, or else empty. */
export const renamedAbility = (hero: string | undefined, id: string, rename: Renamer): string =>
  rename('entries', `${hero ? `heroes.${hero}` : 'hero'}.abilities.${id}`);

const renamedTally = (tally: Tally, to: Target, rename: Renamer): Tally =>
  withRenamedKeys(tally, (name) => rename(to, name));

function followCreature(creature: Creature, rename: Renamer): void {
  const { kind, ref, statuses, inventory, equipped, stats, readyAt, override } = creature;
  // What it waits for is filed under the path of a rule or a status, or under an ability's id.
  creature.readyAt = withRenamedKeys(readyAt, (key) => {
    const [list, id = ''] = key.split('.');
    return list === 'abilities'
      ? `${list}.${renamedAbility(ref, id, rename)}`
      : renamedPath(key, rename);
  });
  creature.ref = rename(kind === 'hero' ? 'heroes' : kind, ref);
  creature.statuses = statuses.map((one) => ({ ...one, ref: rename('statuses', one.ref) }));
  creature.inventory = inventory.map((item) => ({ ...item, ref: rename('items', item.ref) }));
  creature.equipped = equipped.map((item) => rename('items', item));
  creature.stats = renamedTally(stats, 'stats', rename);
  if (override)
    creature.override = renamedValue(FORMAT.kinds.monsters, override, rename) as DataMap;
}

function followFloor(floor: Floor, rename: Renamer): void {
  const followGround = (changed: Floor['changed']): Floor['changed'] =>
    mapValues(changed, (into) =>
      into === SOLID || into === OPEN ? into : rename('terrain', into),
    );
  floor.level = rename('levels', floor.level);
  for (const creature of floor.creatures) followCreature(creature, rename);
  floor.items = floor.items.map((item) => ({ ...item, ref: rename('items', item.ref) }));
  floor.changed = followGround(floor.changed);
  floor.memory = { ...floor.memory, changed: followGround(floor.memory.changed) };
  floor.layout &&= renamedMap(floor.layout, rename);
}

function followMode(mode: Mode, rename: Renamer): void {
  if (mode.type === 'scene') {
    mode.scene = rename('scenes', mode.scene);
    if (mode.beat && 'target' in mode.beat) {
      const { target } = mode.beat;
      const ref = rename(target.kind === 'hero' ? 'heroes' : target.kind, target.ref);
      mode.beat = { ...mode.beat, target: { ...target, ref } };
    }
  }
  if (mode.type !== 'battle') return;
  if (mode.blow) mode.blow.move = rename('moves', mode.blow.move);
  mode.reserves &&= mode.reserves.map((ref) => rename('monsters', ref));
  mode.spoils.rewards = renamedTally(mode.spoils.rewards, 'stats', rename);
}

/** Changes every name in `state` in place, and in the earlier states that it can go back to. */
export function followRenames(state: GameState, rename: Renamer): void {
  followCreature(state.hero, rename);
  for (const floor of [state.floor, ...state.left]) followFloor(floor, rename);
  for (const mode of state.modes) followMode(mode, rename);
  state.identified = state.identified.map((ref) => rename('items', ref));
  state.story = renamedTally(state.story, 'flags', rename);
  state.picks &&= state.picks.map((id) => renamedPick(id, rename));
  changeSnapshots(state, (earlier) => followRenames(earlier, rename));
}
