// Fitting a state to content that has changed since: for old saves and for edits during play.
import type { Point } from '../grid/directions';
import { own } from '../model/data';
import type { Kind } from '../model/fields';
import { OPEN, SOLID, type LevelMap } from '../model/level-map';
import { StateError } from './encoding';
import type { Game } from './game';
import { mapOf } from './grid/terrain';
import { nearestFree } from './grid/travel';
import { fitModes } from './refit/modes';
import { followRedrawing } from './refit/redrawn';
import { followRenames, renamesBetween } from './refit/renames';
import { wearable } from './rules/belongings';
import type { Creature, Floor, GameState } from './state';

function stillExists(game: Game, floor: Floor): boolean {
  const level = game.level(floor.level);
  if (!level) return false;
  return floor.layout !== null || (level.map !== undefined && !!own(game.bundle.maps, level.map));
}

/** The map with the walls that rules have raised or torn down. */
function currentMap(game: Game, floor: Floor): LevelMap {
  const map = mapOf(game, floor);
  const rows = [...map.rows];
  for (const [cell, into] of Object.entries(floor.changed)) {
    const [x, y] = [Number(cell) % map.width, Math.floor(Number(cell) / map.width)];
    if (y < map.height)
      rows[y] = rows[y]!.slice(0, x) + (into === SOLID ? SOLID : OPEN) + rows[y]!.slice(x + 1);
  }
  return { ...map, rows };
}

const placeForHero = ({ floor, hero }: GameState, game: Game): Point | undefined =>
  stillExists(game, floor) ? nearestFree(currentMap(game, floor), hero, []) : undefined;

export const canGoOn = (state: GameState, game: Game): boolean =>
  placeForHero(state, game) !== undefined;

class Reconciler {
  readonly lost = new Set<string>();

  constructor(private readonly game: Game) {}

  keeps(kind: Kind, ref: string): boolean {
    return this.game.defines(kind, ref) || !this.lost.add(`${kind}.${ref}`);
  }

  items(refs: string[]): string[] {
    return refs.filter((ref) => this.keeps('items', ref));
  }

  creature(creature: Creature): Creature {
    const statuses = creature.statuses.filter(({ ref }) => this.keeps('statuses', ref));
    return { ...creature, statuses, carried: this.items(creature.carried) };
  }

  floor(floor: Floor, hero: Point[]): Floor {
    const map = currentMap(this.game, floor);
    const settle = <T extends Point>(thing: T, taken: readonly Point[]): T[] => {
      const at = nearestFree(map, thing, taken);
      return at ? [{ ...thing, x: at.x, y: at.y }] : [];
    };
    const creatures: Creature[] = [];
    for (const creature of floor.creatures) {
      if (creature.kind === 'hero' || !this.keeps(creature.kind, creature.ref)) continue;
      const sharesCells = creature.isGuest || this.game.content.movement === 'side';
      const taken = sharesCells ? [] : [...hero, ...creatures.filter(({ isGuest }) => !isGuest)];
      creatures.push(...settle(this.creature(creature), taken));
    }
    const items = floor.items.flatMap((item) =>
      this.keeps('items', item.ref) ? settle(item, []) : [],
    );
    const size = map.width * map.height;
    const seen = floor.seen.length === size ? floor.seen : new Uint8Array(size);
    const moved = Object.entries(floor.moved).filter(
      ([, { x, y }]) => x < map.width && y < map.height,
    );
    return { ...floor, creatures, items, seen, moved: Object.fromEntries(moved) };
  }
}

function followEdits(state: GameState, earlier: Game, game: Game): void {
  const floors = [state.floor, ...state.left];
  const maps = floors.map((floor) => mapOf(earlier, floor));
  const rename = renamesBetween(earlier.bundle, game.bundle);
  followRenames(state, rename);
  for (const [index, floor] of floors.entries()) {
    if (floor.layout !== null || !stillExists(game, floor)) continue;
    followRedrawing(state, floor, [maps[index]!, mapOf(game, floor)], rename);
  }
}

/**
 * Changes `state` in place so that `game` can go on with it, and returns the paths of the
 * definitions that it had to do without. With unchanged content it changes nothing.
 * Given the `earlier` game that it was played on, it also follows renames and redrawn maps.
 * @throws StateError if the hero's level is gone.
 */
export function reconcile(state: GameState, game: Game, earlier?: Game): string[] {
  const present = state.floor.creatures.map(({ id }) => id);
  if (earlier) followEdits(state, earlier, game);
  const at = placeForHero(state, game);
  if (!at) throw new StateError('levelGone');
  const fit = new Reconciler(game);
  const { belongings } = state;
  const hero = Object.assign(state.hero, fit.creature(state.hero), { x: at.x, y: at.y });
  if (hero.ref !== '' && !fit.keeps('heroes', hero.ref)) hero.ref = '';
  belongings.items = fit.items(belongings.items);
  belongings.equipped = wearable(game, fit.items(belongings.equipped));
  state.floor = fit.floor(state.floor, [hero]);
  state.left = state.left
    .filter((floor) => stillExists(game, floor))
    .map((floor) => fit.floor(floor, []));
  const stays = new Set(state.floor.creatures.map(({ id }) => id));
  fitModes(
    state,
    game,
    present.filter((id) => !stays.has(id)),
  );
  return [...fit.lost];
}
