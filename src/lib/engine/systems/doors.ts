// Keys and doors. Paths, rules and the generators all know of these, so they are no mere class.
import type { Point } from '../../grid/directions';
import type { World } from '../core/world';
import { giveUp, itemsOf } from './inventory';
import { isSwitched, setSwitched } from './switches';

/** Tells the hero which key it lacks, if it does. */
export function hasKey(world: World, key: string | undefined): boolean {
  if (key === undefined || itemsOf(world.state.hero).includes(key)) return true;
  world.emit({ type: 'locked', item: world.known(key) });
  return false;
}

/** Returns whether the hero may go on to that cell, which may lie `on` the next floor. */
export function passDoor(
  world: World,
  to: Point,
  on: Pick<World, 'terrain' | 'floor'> = world,
): boolean {
  const door = on.terrain.shutDoorAt(to);
  if (door?.sealed) return world.refuse('sealed');
  if (!hasKey(world, door?.key)) return false;
  if (door?.key === undefined || !door.consumes) return true;
  giveUp(world, world.state.hero, door.key);
  setSwitched(on, door, true);
  world.emit({ type: 'unlocked', item: world.known(door.key) });
  world.reshape();
  return true;
}

/** Opens or shuts every door with this name; with no `isOpen`, each does the opposite. */
export function setDoors(world: World, name: string, isOpen?: boolean): void {
  const [changed] = world.terrain.fixtures.filter(
    (door) =>
      door.class === 'door' &&
      door.name === name &&
      setSwitched(world, door, isOpen ?? !isSwitched(world.floor, door)),
  );
  if (!changed) return;
  world.emit({ type: isSwitched(world.floor, changed) ? 'doorOpened' : 'doorClosed' });
  world.reshape();
}
