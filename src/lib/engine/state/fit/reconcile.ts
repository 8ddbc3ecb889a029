// Fitting a state to content that has changed since: for old saves and for edits during play.
import { isAt, type Point } from '../../../grid/directions';
import { own, type DataMap } from '../../../model/data';
import type { Kind } from '../../../model/fields';
import { objectsOfClass, SOLID, type LevelMap } from '../../../model/level-map';
import type { Outlines } from '../../../model/outline';
import type { Renamer } from '../../../model/renames';
import { objectsWithoutMissing, withoutMissing } from '../../../names/values';
import type { Game } from '../../core/game';
import { mapOf } from '../../systems/ground';
import { wearable } from '../../systems/inventory';
import { landingOfItem } from '../../systems/landing';
import { Terrain } from '../../systems/terrain';
import { cellForHero, freeCellNear, walkerAt } from '../../systems/travel';
import type { Creature } from '../creature';
import { StateError } from '../encoding';
import { copyFloor, coversOf, type Floor, type FloorMemory } from '../floor';
import type { GameState } from '../state';
import { fitModes } from './modes';
import { followRedrawing, renamedOutlines } from './redrawn';
import { followRenames } from './renames';

function stillExists(game: Game, floor: Floor): boolean {
  const level = game.level(floor.level);
  if (!level) return false;
  return floor.layout !== null || (level.map !== undefined && !!own(game.bundle.maps, level.map));
}

function placeForHero(state: GameState, game: Game): Point | undefined {
  const { floor, hero } = state;
  if (!stillExists(game, floor)) return undefined;
  const known = {
    ...state,
    hero: { ...hero, ref: game.defines('heroes', hero.ref) ? hero.ref : '' },
  };
  return cellForHero(game, known, new Terrain(game, floor), hero);
}

export const canGoOn = (state: GameState, game: Game): boolean =>
  placeForHero(state, game) !== undefined;

class Reconciler {
  readonly lost = new Set<string>();

  constructor(private readonly game: Game) {}

  readonly keeps = (kind: Kind, ref: string): boolean =>
    this.game.defines(kind, ref) || !this.lost.add(`${kind}.${ref}`);

  creature(creature: Creature): Creature {
    const statuses = creature.statuses.filter(({ ref }) => this.keeps('statuses', ref));
    const stats = Object.entries(creature.stats).filter(
      ([stat]) => own(this.game.content.stats, stat) || !this.lost.add(`stats.${stat}`),
    );
    const override =
      creature.override &&
      withoutMissing(
        this.game.format,
        this.game.format.kinds.monsters,
        creature.override,
        this.keeps,
      );
    return {
      ...creature,
      statuses,
      stats: Object.fromEntries(stats),
      inventory: creature.inventory.filter(({ ref }) => this.keeps('items', ref)),
      equipped: wearable(
        this.game,
        creature.equipped.filter((ref) => this.keeps('items', ref)),
      ),
      ...(override && { override: override as DataMap }),
    };
  }

  layout(map: LevelMap): LevelMap {
    return { ...map, objects: objectsWithoutMissing(this.game.format, map.objects, this.keeps) };
  }

  /** Without those whose terrain is gone, or whose cell is now a wall. */
  covers<T extends FloorMemory>(changes: T, { rows, width }: LevelMap): T {
    if (!changes.covers) return changes;
    const kept = changes.covers.filter(({ cell, ref }) => {
      const drawn = rows[Math.floor(cell / width)]?.[cell % width];
      return drawn && (changes.changed[cell] ?? drawn) !== SOLID && this.keeps('terrain', ref);
    });
    return { ...changes, covers: coversOf(kept) };
  }

  /** Whatever is now in a wall, or on someone else's cell, is moved aside. */
  floor(state: GameState, floor: Floor): Floor {
    const { game } = this;
    const layout = floor.layout && this.layout(floor.layout);
    const map = layout ?? mapOf(game, floor);
    const moved = Object.fromEntries(
      Object.entries(floor.moved).filter(([, { x, y }]) => x < map.width && y < map.height),
    );
    const fitted = { ...this.covers(floor, map), memory: this.covers(floor.memory, map) };
    const terrain = new Terrain(game, { ...fitted, layout, moved });
    const hero = floor === state.floor ? [state.hero] : [];
    const [from = { x: 0, y: 0 }] = [...hero, ...objectsOfClass(map, 'start')];
    const walker = walkerAt(game, state, from);
    const isInWall = ({ x, y }: Point): boolean => terrain.walls.isBlocked(x, y);

    const creatures: Creature[] = [];
    for (const old of floor.creatures) {
      if (old.kind === 'hero' || !this.keeps(old.kind, old.ref)) continue;
      const creature = this.creature(old);
      const sharesCells = creature.isGuest || game.content.movement === 'side';
      const taken = sharesCells ? [] : [...hero, ...creatures.filter(({ isGuest }) => !isGuest)];
      const mustMove = isInWall(creature) || taken.some((other) => isAt(other, creature));
      const at = mustMove ? freeCellNear(game, terrain, walker, creature, taken) : creature;
      if (at) creatures.push({ ...creature, x: at.x, y: at.y });
      else this.lost.add(`${creature.kind}.${creature.ref}`);
    }
    const items = floor.items
      .filter(({ ref }) => this.keeps('items', ref))
      .flatMap((item) => {
        const at = isInWall(item) ? landingOfItem(terrain, walker, item) : item;
        if (!at) this.lost.add(`items.${item.ref}`);
        return at ? { ...item, x: at.x, y: at.y } : [];
      });
    const size = map.width * map.height;
    const seen = floor.seen.length === size ? floor.seen : new Uint8Array(size);
    return { ...fitted, layout, creatures, items, seen, moved };
  }
}

/** How the content that a state was played on leads to the present one. */
export interface Edits {
  rename: Renamer;
  /** Its drawn maps, under their old names. What a missing one held is guessed. */
  outlines: Outlines;
}

/**
 * Changes `state` in place so that `game` can go on with it, and returns the paths of the
 * definitions that it had to do without. With unchanged content it changes nothing.
 * Given the `edits` since it was played, it also follows renames and redrawn maps.
 * @throws StateError if the hero's level is gone.
 */
export function reconcile(state: GameState, game: Game, edits?: Edits): string[] {
  const present = state.floor.creatures.map(({ id }) => id);
  state.left = state.left.map(copyFloor);
  if (edits) {
    followRenames(game.format, state, edits.rename);
    followRedrawing(state, game, renamedOutlines(edits.outlines, edits.rename));
  }
  const at = placeForHero(state, game);
  if (!at) throw new StateError('levelGone');
  const fit = new Reconciler(game);
  const hero = Object.assign(state.hero, fit.creature(state.hero), { x: at.x, y: at.y });
  if (hero.ref !== '' && !fit.keeps('heroes', hero.ref)) hero.ref = '';
  state.floor = fit.floor(state, state.floor);
  state.left = state.left
    .filter((floor) => stillExists(game, floor) || !fit.lost.add(`levels.${floor.level}`))
    .map((floor) => fit.floor(state, floor));
  for (const mode of state.modes) {
    if (mode.type === 'battle')
      mode.reserves &&= mode.reserves.filter((ref) => fit.keeps('monsters', ref));
  }
  const stays = new Set(state.floor.creatures.map(({ id }) => id));
  fitModes(
    state,
    game,
    present.filter((id) => !stays.has(id)),
  );
  return [...fit.lost];
}
