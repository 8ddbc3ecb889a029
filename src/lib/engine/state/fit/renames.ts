// Following renames in a state, so that nothing vanishes from a save or from a running game.
import { mapValues, type DataMap } from '../../../model/data';
import type { Format } from '../../../model/format';
import { OPEN, SOLID } from '../../../model/level-map';
import type { Target } from '../../../model/names';
import type { Renamer } from '../../../model/renames';
import { renamedAbility, renamedPick } from '../../../names/renamers';
import { renamedMap, renamedPath, renamedValue, withRenamedKeys } from '../../../names/values';
import { changeSnapshots } from '../checkpoints';
import type { Creature, Item } from '../creature';
import { decodeState, encodeState } from '../encoding';
import type { Floor } from '../floor';
import type { Mode } from '../modes';
import type { GameState } from '../state';
import type { Tally } from '../tally';

const renamedTally = (tally: Tally, to: Target, rename: Renamer): Tally =>
  withRenamedKeys(tally, (name) => rename(to, name));

const renamedItem = <T extends Item>(item: T, rename: Renamer): T => ({
  ...item,
  ref: rename('items', item.ref),
  ...(item.stats && { stats: renamedTally(item.stats, 'itemStats', rename) }),
});

function followCreature(format: Format, creature: Creature, rename: Renamer): void {
  const { kind, ref, statuses, inventory, equipped, stats, readyAt, override } = creature;
  // What it waits for is filed under the path of a rule or a status, or under an ability's id.
  creature.readyAt = withRenamedKeys(readyAt, (key) => {
    const [list, id = ''] = key.split('.');
    return list === 'abilities'
      ? `${list}.${renamedAbility(ref, id, rename)}`
      : renamedPath(format, key, rename);
  });
  creature.ref = rename(kind === 'hero' ? 'heroes' : kind, ref);
  creature.statuses = statuses.map((one) => ({ ...one, ref: rename('statuses', one.ref) }));
  creature.inventory = inventory.map((item) => renamedItem(item, rename));
  creature.equipped = equipped.map((item) => rename('items', item));
  creature.stats = renamedTally(stats, 'stats', rename);
  if (override)
    creature.override = renamedValue(format, format.kinds.monsters, override, rename) as DataMap;
}

function followFloor(format: Format, floor: Floor, rename: Renamer): void {
  const followGround = (changed: Floor['changed']): Floor['changed'] =>
    mapValues(changed, (into) =>
      into === SOLID || into === OPEN ? into : rename('terrain', into),
    );
  floor.level = rename('levels', floor.level);
  for (const creature of floor.creatures) followCreature(format, creature, rename);
  floor.items = floor.items.map((item) => renamedItem(item, rename));
  floor.changed = followGround(floor.changed);
  floor.memory = { ...floor.memory, changed: followGround(floor.memory.changed) };
  for (const one of [floor, floor.memory as Pick<Floor, 'covers'>])
    one.covers &&= one.covers.map((cover) => ({
      ...cover,
      ref: rename('terrain', cover.ref),
    }));
  floor.layout &&= renamedMap(format, floor.layout, rename);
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
export function followRenames(format: Format, state: GameState, rename: Renamer): void {
  followCreature(format, state.hero, rename);
  for (const floor of [state.floor, ...state.left]) followFloor(format, floor, rename);
  for (const mode of state.modes) followMode(mode, rename);
  state.identified = state.identified.map((ref) => rename('items', ref));
  state.story = renamedTally(state.story, 'flags', rename);
  state.picks &&= state.picks.map((id) => renamedPick(id, rename));
  changeSnapshots(state, (earlier) => followRenames(format, earlier, rename));
}

export function renamedState(format: Format, saved: string, rename: Renamer): string {
  const state = decodeState(saved);
  followRenames(format, state, rename);
  return encodeState(state);
}
