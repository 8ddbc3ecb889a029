// Fitting a state to content that has changed since: for old saves and for edits during play.
import type { Point } from '../grid/directions';
import { own } from '../model/data';
import { StateError } from './encoding';
import type { Game } from './game';
import { nearestFree } from './grid/travel';
import { mapOf } from './grid/world';
import { wearable } from './play';
import type { Floor, GameState } from './state';

function stillExists(game: Game, floor: Floor): boolean {
  const level = game.level(floor.level);
  if (!level) return false;
  return floor.layout !== null || (level.map !== undefined && !!own(game.bundle.maps, level.map));
}

function reconcileFloor(game: Game, floor: Floor, hero: Point[], lost: Set<string>): Floor {
  const map = mapOf(game, floor);
  const settle = <T extends Point>(thing: T, taken: readonly Point[]): T[] => {
    const at = nearestFree(map, thing, taken);
    return at ? [{ ...thing, x: at.x, y: at.y }] : [];
  };
  const isKept = (kind: 'monsters' | 'npcs' | 'items', ref: string): boolean =>
    game.defines(kind, ref) || !lost.add(`${kind}.${ref}`);

  const creatures: Floor['creatures'] = [];
  for (const creature of floor.creatures) {
    if (creature.kind === 'hero' || !isKept(creature.kind, creature.ref)) continue;
    const wounds = Math.min(
      creature.wounds,
      game.creatureStats(creature.kind, creature.ref).hp - 1,
    );
    creatures.push(...settle({ ...creature, wounds }, [...hero, ...creatures]));
  }
  const items = floor.items.flatMap((item) => (isKept('items', item.ref) ? settle(item, []) : []));
  const size = map.width * map.height;
  const seen = floor.seen.length === size ? floor.seen : new Uint8Array(size);
  return { ...floor, creatures, items, seen };
}

/**
 * Changes `state` in place so that `game` can go on with it, and returns the paths of the
 * definitions that it had to do without. With unchanged content it changes nothing.
 * @throws StateError if the hero's level is gone; `state` is then untouched.
 */
export function reconcile(state: GameState, game: Game): string[] {
  const { hero, belongings } = state;
  const at = stillExists(game, state.floor) && nearestFree(mapOf(game, state.floor), hero, []);
  if (!at) throw new StateError('levelGone');
  Object.assign(hero, { x: at.x, y: at.y });

  const lost = new Set<string>();
  for (const item of belongings.items) if (!game.defines('items', item)) lost.add(`items.${item}`);
  const kept = (items: string[]): string[] => items.filter((item) => game.defines('items', item));
  belongings.items = kept(belongings.items);
  belongings.equipped = wearable(game, kept(belongings.equipped));

  state.floor = reconcileFloor(game, state.floor, [hero], lost);
  state.left = state.left
    .filter((floor) => stillExists(game, floor))
    .map((floor) => reconcileFloor(game, floor, [], lost));
  return [...lost];
}
