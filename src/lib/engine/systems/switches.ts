// What is on or off: a floor's fixtures, and the story's flags.
import type { Trigger } from '../../model/definitions/rules';
import { keyOfObject, type MapObject } from '../../model/level-map';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { FloorMemory } from '../state/floor';
import { setTally } from '../state/tally';

type Identified = Pick<MapObject, 'id'>;

/** Whether a fixture is open, pulled, pressed down, used or sprung: on a floor, or in memory of one. */
export const isSwitched = (
  { switched }: Pick<FloorMemory, 'switched'>,
  fixture: Identified,
): boolean => switched.length > 0 && switched.includes(keyOfObject(fixture));

/** Returns whether that changed anything. */
export function setSwitched(
  { floor }: Pick<World, 'floor'>,
  fixture: Identified,
  isOn: boolean,
): boolean {
  if (isSwitched(floor, fixture) === isOn) return false;
  const key = keyOfObject(fixture);
  floor.switched = isOn ? [...floor.switched, key] : floor.switched.filter((one) => one !== key);
  return true;
}

export function setFlag({ state }: World, flag: string, value: number): void {
  if (value === 0) delete state.story[flag];
  else setTally(state.story, flag, value);
}

/** How warnings name an object's rules. */
export const objectOwner = (
  { level, floor }: World,
  object: Identified & { class: string },
): string =>
  `levels.${level.id}${floor.layout ? `.${floor.number}` : ''}.${object.class}.${keyOfObject(object)}`;

export function runObjectRules(
  world: World,
  fixture: Pick<MapObject<'area'>, 'id' | 'rules'> & { class: string },
  trigger: Trigger,
  context: RuleContext,
): void {
  if (fixture.rules.length === 0) return;
  world.rules.add(world.game.rulesOf(fixture, objectOwner(world, fixture))[trigger], context);
}
