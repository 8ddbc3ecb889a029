// What the hero does to doors, chests and the like, on the grid or in a side view.
import type { Point } from '../../grid/directions';
import { keyOfObject, type MapObject } from '../../model/level-map';
import type { World } from '../core/world';
import { gain, giveUp, itemsOf, newItems } from './inventory';
import { runObjectRules, setSwitched } from './switches';

function lockedBy(world: World, key: string): false {
  world.emit({ type: 'locked', item: world.known(key) });
  return false;
}

export function openChest(world: World, chest: MapObject<'chest'>): boolean {
  const { hero } = world.state;
  if (world.terrain.isSwitched(chest)) return false;
  if (chest.key !== undefined && !itemsOf(hero).includes(chest.key))
    return lockedBy(world, chest.key);
  setSwitched(world, keyOfObject(chest), true);
  world.emit({ type: 'chestOpened' });
  gain(world, hero, newItems(chest.items), 'received');
  runObjectRules(world, chest, 'use', { self: hero });
  return true;
}

/** Its items come once, and its rules run every time. */
export function useStash(world: World, stash: MapObject<'stash'>): true {
  const { hero } = world.state;
  world.emit({ type: 'stashUsed', at: { x: stash.x, y: stash.y }, isBroken: stash.breaks });
  if (setSwitched(world, keyOfObject(stash), true))
    gain(world, hero, newItems(stash.items), 'received');
  runObjectRules(world, stash, 'use', { self: hero });
  if (stash.breaks) world.reshape();
  return true;
}

/** Returns whether the hero may go on to that cell. */
export function passDoor(world: World, to: Point): boolean {
  const door = world.terrain.shutDoorAt(to);
  const { hero } = world.state;
  if (door?.sealed) return world.refuse('sealed');
  if (door?.key === undefined) return true;
  if (!itemsOf(hero).includes(door.key)) return lockedBy(world, door.key);
  if (!door.consumes) return true;
  giveUp(world, hero, door.key);
  setSwitched(world, keyOfObject(door), true);
  world.emit({ type: 'unlocked', item: world.known(door.key) });
  world.reshape();
  return true;
}
