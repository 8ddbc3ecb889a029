// Entering floors: at the start, by stairs and through exits.
import { distance, type Point } from '../../grid/directions';
import { Grid } from '../../grid/grid';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import {
  keyOfObject,
  objectsOfClass,
  ownProperties,
  SOLID,
  type LevelMap,
  type MapObject,
} from '../../model/level-map';
import type { Game } from '../game';
import type { Creature, Floor, GameState } from '../state';
import { creatureFor, isPlaced, itemsFor } from './population';
import { isConditional, isSolidFixture, mapOf } from './terrain';

export interface Destination {
  level: string;
  /** Counted within the level; the default is its first floor, or the one last left by an exit. */
  floor?: number;
  /** The name of an object, or a cell; the default is the start. */
  at?: string | Point;
}

type Counters = Pick<GameState, 'seed' | 'depth' | 'nextId'>;

export function levelMap(
  game: Game,
  level: LevelDefinition,
  seed: number,
  floor: number,
): LevelMap {
  if (level.map !== undefined) return game.bundle.maps[level.map]!;
  return game.floorMaker(level, floor)(seed);
}

/** Whether play looks at an object again. Most monsters and items are simply put on the floor. */
const isLasting = (object: MapObject): boolean =>
  !isPlaced(object) || Object.keys(ownProperties(object)).length > 1;

/** `made` is its map, for a caller that has that already. */
export function newFloor(
  game: Game,
  counters: Counters,
  destination: Destination,
  made?: LevelMap,
): Floor {
  const level = game.level(destination.level)!;
  const number = destination.floor ?? 1;
  const map = made ?? levelMap(game, level, counters.seed, number);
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
    layout: isGenerated ? { ...map, objects: map.objects.filter(isLasting) } : null,
    creatures: present.flatMap((object) =>
      object.class === 'item' ? [] : creatureFor(counters, object),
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
    recalled: { switched: [], absent, changed: {} },
  };
}

/** `wanted` if it is open and not `taken`, or else the nearest cell that is. */
export function nearestFree(
  map: LevelMap,
  wanted: Point,
  taken: readonly Point[],
): Point | undefined {
  const isTaken = taken.some((other) => distance(other, wanted) === 0);
  if (!isTaken && (map.rows[wanted.y]?.[wanted.x] ?? SOLID) !== SOLID) return wanted;
  const grid = Grid.fromRows(map.rows, SOLID);
  const unfit = [
    ...taken,
    ...map.objects.filter((object) => object.class === 'door' || isSolidFixture(object)),
  ].filter(({ x, y }) => grid.contains(x, y));
  for (const point of unfit) grid.blocked[grid.cellAt(point)] = 1;
  const points = grid.openCells().map((cell) => grid.pointOf(cell));
  const nearer = (a: Point | undefined, b: Point): Point =>
    a && distance(a, wanted) <= distance(b, wanted) ? a : b;
  return points.reduce<Point | undefined>(nearer, undefined);
}

/** Puts the hero on the state's floor. Whoever stands there already makes way. */
export function placeHero(game: Game, { floor, hero }: GameState, at: Destination['at']): void {
  const map = mapOf(game, floor);
  const named = typeof at === 'string' ? map.objects.find((object) => object.name === at) : at;
  const wanted = named ?? objectsOfClass(map, 'start')[0] ?? hero;
  const { x, y } = nearestFree(map, wanted, []) ?? { x: 0, y: 0 };
  Object.assign(hero, { x, y });
  const inTheWay = floor.creatures.find((creature) => distance(creature, hero) === 0);
  if (!inTheWay) return;
  const aside = nearestFree(map, inTheWay, floor.creatures);
  if (aside) Object.assign(inTheWay, aside);
  else floor.creatures = floor.creatures.filter((creature) => creature !== inTheWay);
}

/** Where the stairs of the current floor lead; nowhere, if they win the game. */
export function nextDestination(game: Game, floor: Floor): Destination | undefined {
  const { levels } = game.content;
  const index = levels.findIndex((level) => level.id === floor.level);
  const { floors, map } = levels[index]!;
  if (map === undefined && (floors === ENDLESS || floor.number < floors)) {
    return { level: floor.level, floor: floor.number + 1 };
  }
  const next = levels[index + 1];
  return next && { level: next.id };
}

/** `escort` comes along, and stands as near to the hero as it can. */
export function travel(
  game: Game,
  state: GameState,
  to: Destination,
  keepFloor: boolean,
  escort: Creature[],
): void {
  state.floor.creatures = state.floor.creatures.filter((creature) => !escort.includes(creature));
  // A drawn level can be come back to however it was left, so it is never made anew.
  if (keepFloor || state.floor.layout === null) state.left.push(state.floor);
  const index = state.left.findLastIndex(
    (floor) => floor.level === to.level && floor.number === (to.floor ?? floor.number),
  );
  // A copy, so that an exit within one level is a change of floor like any other.
  state.floor = index < 0 ? newFloor(game, state, to) : { ...state.left.splice(index, 1)[0]! };
  placeHero(game, state, to.at);
  const { floor, hero } = state;
  for (const creature of escort) {
    const home = nearestFree(mapOf(game, floor), hero, [hero, ...floor.creatures]);
    if (home)
      floor.creatures = [...floor.creatures, { ...creature, ...home, home, placement: null }];
  }
}
