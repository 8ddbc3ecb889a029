// Entering floors: at the start, by stairs and through exits.
import { isAt, type Point } from '../../grid/directions';
import {
  arrivalOn,
  keyOfObject,
  objectsOfClass,
  ownProperties,
  type LevelMap,
  type MapObject,
  type Return,
} from '../../model/level-map';
import { isSideBranch } from '../../model/level-order';
import { isPlaced } from '../../model/outline';
import { leadsBack } from '../core/footprints';
import { overrideOf, type Game } from '../core/game';
import type { Creature } from '../state/creature';
import { copyFloor, type Floor } from '../state/floor';
import type { GameState } from '../state/state';
import { withLeaders } from './followers';
import { isConditional, mapOf } from './ground';
import { itemsOf } from './inventory';
import { landingOfCreature, type Walker } from './landing';
import { creatureFor, itemsFor } from './population';
import { Terrain } from './terrain';

export interface Destination extends Return {
  level: string;
  /** Counted within the level; the default is its first floor, or the one last left by an exit. */
  floor?: number;
  /** The name of an object, or a cell; the default is the start. */
  at?: string | Point;
  /** The fixtures that are switched there, if coming in has changed that. */
  switched?: Floor['switched'];
}

/** Where a rule has sent the hero. With no `level`, it is wherever stairs would lead. */
export interface Departure {
  level: string | undefined;
  at: string | undefined;
}

type Counters = Pick<GameState, 'seed' | 'depth' | 'nextId'>;

/** Whether play looks at an object again. Most monsters and items are simply put on the floor. */
const isLasting = (game: Game, object: MapObject): boolean =>
  !isPlaced(object) || Object.keys(ownProperties(game.format, object)).length > 1;

/** `made` is its map, for a caller that has that already. */
export function newFloor(
  game: Game,
  counters: Counters,
  destination: Destination,
  made?: LevelMap,
): Floor {
  const level = game.knownLevel(destination.level);
  const number = destination.floor ?? 1;
  const map = made ?? game.mapFor(level, counters.seed, number);
  const placed = map.objects.filter(isPlaced);
  const present = placed.filter((object) => !isConditional(object));
  const absent = map.objects
    .filter((object) => !isPlaced(object) && isConditional(object))
    .map(keyOfObject);
  const isGenerated = level.map === undefined;
  return {
    level: level.id,
    number,
    depth: ++counters.depth,
    layout: isGenerated
      ? { ...map, objects: map.objects.filter((one) => isLasting(game, one)) }
      : null,
    creatures: withLeaders(
      game,
      map,
      present.flatMap((object) => (object.class === 'item' ? [] : creatureFor(counters, object))),
    ),
    items: present.flatMap((object) => (object.class === 'item' ? itemsFor(object) : [])),
    seen: new Uint8Array(map.width * map.height),
    switched: [],
    absent,
    pending: Object.fromEntries(
      placed.filter(isConditional).map((object) => [keyOfObject(object), 0]),
    ),
    moved: {},
    changed: {},
    memory: { switched: [], absent, changed: {} },
  };
}

const placementOf = (map: LevelMap, { placement }: Creature): MapObject | undefined =>
  map.objects.find((object) => keyOfObject(object) === placement);

/** Where a creature can stand, nearest to `from`, on a floor that `hero` walks. */
export function freeCellNear(
  game: Game,
  terrain: Terrain,
  hero: Walker,
  creature: Creature,
  taken: readonly Point[],
): Point | undefined {
  const { flies } = game.baseStats(creature, placementOf(terrain.map, creature));
  return landingOfCreature(terrain, hero, creature, flies, taken);
}

/** The hero as it would walk from `at`, with nothing that it wears or suffers. */
export const walkerAt = (game: Game, state: GameState, { x, y }: Point): Walker => ({
  x,
  y,
  flies: game.baseStats(state.hero).flies,
  items: itemsOf(state.hero),
});

/** `wanted`, unless that is in a wall: then the nearest cell that can be walked to from the start. */
export function cellForHero(
  game: Game,
  state: GameState,
  terrain: Terrain,
  wanted: Point,
): Point | undefined {
  const { x, y } = wanted;
  if (!terrain.walls.isBlocked(x, y)) return { x, y };
  const [start = { x: 0, y: 0 }] = objectsOfClass(terrain.map, 'start');
  return freeCellNear(game, terrain, walkerAt(game, state, start), { ...state.hero, x, y }, []);
}

/** Puts the hero on the state's floor. Whoever stands there already makes way. */
export function placeHero(game: Game, state: GameState, at: Destination['at'], how?: Return): void {
  const { floor, hero } = state;
  const terrain = new Terrain(game, floor);
  const { map } = terrain;
  const wanted = typeof at === 'object' ? at : (arrivalOn(map, at, how) ?? hero);
  Object.assign(hero, cellForHero(game, state, terrain, wanted) ?? { x: 0, y: 0 });
  const inTheWay = floor.creatures.find((creature) => isAt(creature, hero));
  if (!inTheWay) return;
  const aside = freeCellNear(game, terrain, walkerAt(game, state, hero), inTheWay, floor.creatures);
  if (aside) Object.assign(inTheWay, aside);
  else floor.creatures = floor.creatures.filter((creature) => creature !== inTheWay);
}

const floorLeft = ({ left }: GameState, to: Destination): Floor | undefined =>
  left.findLast((floor) => floor.level === to.level && floor.number === (to.floor ?? floor.number));

/** A level as the hero would find it now. The floor is a copy. */
export function terrainAhead(
  game: Game,
  state: GameState,
  level: string,
): { terrain: Terrain; floor: Floor } {
  const visited = floorLeft(state, { level });
  const floor = visited ? { ...visited } : newFloor(game, { ...state }, { level });
  return { terrain: new Terrain(game, floor), floor };
}

/** `escort` comes along, and stands as near to the hero as it can. */
export function travel(
  game: Game,
  state: GameState,
  to: Destination,
  keepFloor: boolean,
  escort: Creature[],
): void {
  const mapLeft = mapOf(game, state.floor);
  state.floor.creatures = state.floor.creatures.filter((creature) => !escort.includes(creature));
  // A drawn level can be come back to however it was left, so it is never made anew.
  const from = state.floor;
  const isKept = keepFloor || from.layout === null;
  if (isKept) state.left = [...state.left, from];
  // A copy, since forks share the floors that were left, and since an exit within one level must
  // be a change of floor like any other.
  const visited = floorLeft(state, to);
  state.floor = visited ? copyFloor(visited) : newFloor(game, state, to);
  // A side trip leaves the floors that follow it at the depth that they would have had.
  if (!visited && isSideBranch(game.content.levels, game.knownLevel(to.level))) {
    state.depth--;
    state.floor.depth = from.depth + 1;
  }
  state.left = state.left.filter((floor) => floor !== visited);
  if (!isKept && leadsBack(game, mapOf(game, state.floor))) state.left = [...state.left, from];
  if (to.switched) state.floor.switched = to.switched;
  placeHero(game, state, to.at, to);
  if (escort.length === 0) return;
  const { floor, hero } = state;
  const terrain = new Terrain(game, floor);
  for (const creature of escort) {
    const override = overrideOf(creature, placementOf(mapLeft, creature));
    const arriving = {
      ...creature,
      x: hero.x,
      y: hero.y,
      placement: null,
      ...(override && { override }),
    };
    const taken = [hero, ...floor.creatures];
    const home = freeCellNear(game, terrain, walkerAt(game, state, hero), arriving, taken);
    if (home) floor.creatures = [...floor.creatures, { ...arriving, ...home, home }];
  }
}
