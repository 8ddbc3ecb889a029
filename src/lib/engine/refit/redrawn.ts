// Carrying an edit of a drawn map over to a floor that is already in play.
import { isAt } from '../../grid/directions';
import { keyOfObject, type LevelMap } from '../../model/level-map';
import { creatureFor, isPlaced, itemsFor, type Placed } from '../grid/population';
import { isConditional } from '../grid/terrain';
import type { Floor, GameState } from '../state';
import { setTally } from '../tally';
import type { Renamer } from './renames';

const placedOn = ({ objects }: LevelMap): Map<string, Placed> =>
  new Map(objects.filter(isPlaced).map((object) => [keyOfObject(object), object]));

/** What decides what an object puts on the floor. The rest of it is read anew on every turn. */
const essenceOf = (object: Placed): string =>
  [object.class, object.ref, object.x, object.y, 'count' in object && object.count].join();

function takeAway(floor: Floor, object: Placed): void {
  const key = keyOfObject(object);
  delete floor.pending[key];
  floor.creatures = floor.creatures.filter((one) => one.placement !== key || one.isCompanion);
  if (object.class !== 'item') return;
  const lying = floor.items.filter((item) => item.ref === object.ref && isAt(item, object));
  floor.items = floor.items.filter((item) => !lying.slice(0, object.count).includes(item));
}

function put(state: GameState, floor: Floor, object: Placed): void {
  if (isConditional(object)) setTally(floor.pending, keyOfObject(object), 0);
  else if (object.class === 'item') floor.items.push(...itemsFor(object));
  else floor.creatures.push(creatureFor(state, object));
}

/** Cells are counted along rows, so each has another number in a map of another width. */
function renumberCells(floor: Floor, before: LevelMap, after: LevelMap): void {
  const cellNow = (cell: number): number | undefined => {
    const [x, y] = [cell % before.width, Math.floor(cell / before.width)];
    return x < after.width && y < after.height ? y * after.width + x : undefined;
  };
  const renumbered = (changed: Floor['changed']): Floor['changed'] =>
    Object.fromEntries(
      Object.entries(changed)
        .map(([cell, into]) => [cellNow(Number(cell)), into])
        .filter(([cell]) => cell !== undefined),
    );
  const seen = new Uint8Array(after.width * after.height);
  floor.seen.forEach((isSeen, cell) => {
    const now = isSeen ? cellNow(cell) : undefined;
    if (now !== undefined) seen[now] = 1;
  });
  floor.seen = seen;
  floor.changed = renumbered(floor.changed);
  floor.recalled = { ...floor.recalled, changed: renumbered(floor.recalled.changed) };
}

/** What was added, moved or swapped is placed afresh. What was left alone stays dead or taken. */
export function followRedrawing(
  state: GameState,
  floor: Floor,
  [before, after]: [LevelMap, LevelMap],
  rename: Renamer,
): void {
  if (before.width !== after.width || before.height !== after.height) {
    renumberCells(floor, before, after);
  }
  const fresh = placedOn(after);
  for (const [key, written] of placedOn(before)) {
    const old = { ...written, ref: rename(`${written.class}s`, written.ref) };
    const now = fresh.get(key);
    if (now && essenceOf(now) === essenceOf(old)) fresh.delete(key);
    else takeAway(floor, old);
  }
  for (const object of fresh.values()) put(state, floor, object);
}
