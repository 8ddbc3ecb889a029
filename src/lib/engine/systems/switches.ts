// Fixtures that are on or off, and what hangs on them: doors, levers and plates.
import type { Trigger } from '../../model/definitions/rules';
import { keyOfObject, type MapObject } from '../../model/level-map';
import type { RuleContext } from '../core/part';
import { setTally } from '../state/tally';
import type { Fixture } from './terrain';
import type { World } from '../core/world';

/** How warnings name an object's rules. */
export const objectOwner = ({ level, floor }: World, object: MapObject): string =>
  `levels.${level.id}${floor.layout ? `.${floor.number}` : ''}.${object.class}.${keyOfObject(object)}`;

export function runObjectRules(
  world: World,
  fixture: Fixture,
  trigger: Trigger,
  context: RuleContext,
): void {
  if (!('rules' in fixture) || fixture.rules.length === 0) return;
  world.rules.add(world.game.rulesOf(fixture, objectOwner(world, fixture))[trigger], context);
}

/** Returns whether that changed anything. */
export function setSwitched({ floor }: World, key: string, isOn: boolean): boolean {
  if (floor.switched.includes(key) === isOn) return false;
  floor.switched = isOn
    ? [...floor.switched, key]
    : floor.switched.filter((other) => other !== key);
  return true;
}

export function setFlag({ state }: World, flag: string, value: number): void {
  if (value === 0) delete state.story[flag];
  else setTally(state.story, flag, value);
}

/** Opens or shuts every door with this name; with no `isOpen`, each does the opposite. */
export function setDoors(world: World, name: string, isOpen?: boolean): void {
  const { terrain } = world;
  const changed = terrain.fixtures.filter(
    (door) =>
      door.class === 'door' &&
      door.name === name &&
      setSwitched(world, keyOfObject(door), isOpen ?? !terrain.isSwitched(door)),
  );
  if (changed.length === 0) return;
  world.emit({ type: terrain.isSwitched(changed[0]!) ? 'doorOpened' : 'doorClosed' });
  world.reshape();
}

export function pullLever(world: World, lever: MapObject<'lever'>): true {
  const isOn = !world.terrain.isSwitched(lever);
  setSwitched(world, keyOfObject(lever), isOn);
  world.emit({ type: 'leverPulled' });
  if (lever.flag !== undefined) setFlag(world, lever.flag, Number(isOn));
  if (lever.opens !== undefined) setDoors(world, lever.opens);
  runObjectRules(world, lever, 'use', { self: world.state.hero });
  return true;
}

/** Plates that share a door or a flag hold it only while all of them are down. */
export function settlePlates(world: World): void {
  const { terrain } = world;
  const plates = terrain.fixtures.filter((fixture) => fixture.class === 'plate');
  const isDown = (plate: Fixture): boolean => {
    const walker = world.creatureAt(plate);
    const hasBlock = terrain
      .fixturesAt(terrain.walls.cellAt(plate))
      .some((fixture) => fixture.class === 'block');
    return hasBlock || (walker !== undefined && !world.statsOf(walker).flies);
  };
  const changed = plates.filter((plate) => setSwitched(world, keyOfObject(plate), isDown(plate)));
  const areAllDown = (link: 'flag' | 'opens', name: string): boolean =>
    plates.every((plate) => plate[link] !== name || terrain.isSwitched(plate));
  for (const { flag, opens } of changed) {
    if (flag !== undefined) setFlag(world, flag, Number(areAllDown('flag', flag)));
    if (opens !== undefined) setDoors(world, opens, areAllDown('opens', opens));
  }
}
