// Carrying an edit of a drawn map over to a floor that is already in play.
import { isAt } from '../../../grid/directions';
import { own } from '../../../model/data';
import { keyOfObject, type LevelMap } from '../../../model/level-map';
import {
  isPlaced,
  outlineOf,
  placingOf,
  type Outline,
  type Outlines,
  type Placed,
  type Placing,
} from '../../../model/outline';
import type { Renamer } from '../../../model/renames';
import type { Game } from '../../core/game';
import { isConditional } from '../../systems/ground';
import { itemsOf } from '../../systems/inventory';
import { creatureFor, itemsFor } from '../../systems/population';
import { changeSnapshots } from '../checkpoints';
import { coversOf, type Floor } from '../floor';
import type { GameState } from '../state';
import { setTally } from '../tally';

const drawnMapOf = (game: Game, { level, layout }: Floor): LevelMap | undefined =>
  layout === null ? own(game.bundle.maps, game.level(level)?.map ?? '') : undefined;

/** Of the drawn levels that the hero has been to. */
export const outlinesOf = (game: Game, { floor, left }: GameState): Outlines =>
  Object.fromEntries(
    [floor, ...left].flatMap((one) => {
      const map = drawnMapOf(game, one);
      return map ? [[one.level, outlineOf(map)]] : [];
    }),
  );

export const renamedOutlines = (outlines: Outlines, rename: Renamer): Outlines =>
  Object.fromEntries(
    Object.entries(outlines).map(([level, outline]) => {
      const placed = outline.placed.map((one) => ({
        ...one,
        ref: rename(`${one.class}s`, one.ref),
      }));
      return [rename('levels', level), { ...outline, placed }];
    }),
  );

const essenceOf = (object: Placing): string =>
  [object.class, object.ref, object.x, object.y, object.count].join();

/**
 * For a save that does not say what its map held. A character or an item of which it has no trace
 * counts as new: to get one twice does less harm than never to get it.
 */
function guessedOutline(game: Game, state: GameState, floor: Floor, map: LevelMap): Outline {
  const floors = [state.floor, ...state.left];
  const creatures = floors.flatMap((one) => one.creatures);
  const about = new Set([
    ...itemsOf(state.hero),
    ...floors.flatMap((one) => one.items.map(({ ref }) => ref)),
    ...creatures.flatMap(itemsOf),
  ]);
  const wasThere = (object: Placing): boolean => {
    const key = keyOfObject(object);
    if (object.class === 'monster' || Object.hasOwn(floor.pending, key)) return true;
    if (object.class === 'npc') return floor.creatures.some(({ placement }) => placement === key);
    if (floor.items.some((item) => item.ref === object.ref && isAt(item, object))) return true;
    const isSpentOnPickup =
      Object.keys(own(game.content.items, object.ref)?.worth ?? {}).length > 0;
    const wasSeen = floor.seen[object.y * map.width + object.x] !== 0;
    return wasSeen && (about.has(object.ref) || isSpentOnPickup);
  };
  const outline = outlineOf(map);
  return { ...outline, placed: outline.placed.filter(wasThere) };
}

function takeAway(floor: Floor, object: Placing): void {
  const key = keyOfObject(object);
  delete floor.pending[key];
  floor.creatures = floor.creatures.filter((one) => one.placement !== key || one.isCompanion);
  if (object.class !== 'item') return;
  const lying = floor.items.filter((item) => item.ref === object.ref && isAt(item, object));
  floor.items = floor.items.filter((item) => !lying.slice(0, object.count).includes(item));
}

function put(state: GameState, floor: Floor, object: Placed): void {
  if (isConditional(object)) setTally(floor.pending, keyOfObject(object), 0);
  else if (object.class === 'item') floor.items = [...floor.items, ...itemsFor(object)];
  else floor.creatures.push(creatureFor(state, object));
}

/** Cells are counted along rows, so each has another number in a map of another width. */
function renumberCells(floor: Floor, before: Outline, after: LevelMap): void {
  const cellNow = (cell: number): number | undefined => {
    const x = cell % before.width;
    const y = Math.floor(cell / before.width);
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
  floor.memory = { ...floor.memory, changed: renumbered(floor.memory.changed) };
  for (const one of [floor, floor.memory as Pick<Floor, 'covers'>])
    one.covers &&= coversOf(
      one.covers.flatMap((cover) => {
        const cell = cellNow(cover.cell);
        return cell === undefined ? [] : { ...cover, cell };
      }),
    );
}

/** What was added, moved or swapped is placed afresh. What was left alone stays dead or taken. */
function redraw(state: GameState, floor: Floor, before: Outline, after: LevelMap): void {
  if (before.width !== after.width || before.height !== after.height) {
    renumberCells(floor, before, after);
  }
  const fresh = new Map(after.objects.filter(isPlaced).map((object) => [object.id, object]));
  for (const old of before.placed) {
    const now = fresh.get(old.id);
    if (now && essenceOf(placingOf(now)) === essenceOf(old)) fresh.delete(old.id);
    else takeAway(floor, old);
  }
  for (const object of fresh.values()) put(state, floor, object);
}

/** Brings each drawn floor from its outline to its map in `game`, in the checkpoints too. */
export function followRedrawing(state: GameState, game: Game, outlines: Outlines): void {
  const edits = new Map<string, [before: Outline, after: LevelMap]>();
  for (const floor of [state.floor, ...state.left]) {
    const map = drawnMapOf(game, floor);
    if (!map) continue;
    const before = own(outlines, floor.level) ?? guessedOutline(game, state, floor, map);
    if (JSON.stringify(before) !== JSON.stringify(outlineOf(map)))
      edits.set(floor.level, [before, map]);
  }
  if (edits.size === 0) return;
  const follow = (one: GameState): void => {
    for (const floor of [one.floor, ...one.left]) {
      const edit = floor.layout === null && edits.get(floor.level);
      if (edit) redraw(one, floor, ...edit);
    }
  };
  follow(state);
  changeSnapshots(state, follow);
}
