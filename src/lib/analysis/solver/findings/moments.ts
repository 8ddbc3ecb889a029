// What each action of a replay was done to, and what came of it.
import {
  step,
  viewOf,
  type Action,
  type Game,
  type GameEvent,
  type GameState,
  type WorldView,
} from '../../../engine';
import { distance, isAt, neighbor, type Point } from '../../../grid/directions';
import type { Fact } from '../../../model/footprint';
import { cellsUnder, keyOfObject, type MapObject } from '../../../model/level-map';
import { leadsOn } from '../../../model/object-class';
import { isSameList } from '../../../model/memoize';
import { gainsOf, ledgerOf, stampOf, type Change } from '../plans/ledger';
import { placeOf, type FloorMap } from '../model';
import type { Place } from '../proof';
import type { Play, Solver } from '../solver';

/** Keys that are held make one for each step. */
export interface Moment {
  action: Action;
  /** How many actions have been begun, and whether it ends the last of them all. */
  count: number;
  isLast: boolean;
  events: GameEvent[];
  floor: FloorMap;
  /** Where the hero was before it, and the cell that it was aimed at or came to. */
  from: Point;
  at: Point;
  /** The floor that it led to, if another. */
  onto?: Place;
  /** The fixture that it was done to, where that then was. */
  object?: MapObject;
  /** The object that placed the creature with an id. */
  placementOf(id: number): MapObject | undefined;
  /** The keys of the floor's objects that are switched after it. */
  switched: readonly string[];
  /** The ids of the items that it took off the floor. */
  picked: string[];
  gained: Change[];
  lost: Change[];
  /** The turn that it ends on. */
  turn: number;
  isWon: boolean;
  /** A talk, a scene or a battle goes on after it. */
  isOpen: boolean;
  trail: Required<Place>[];
}

export const cellOf = ({ floor, hero }: GameState): Required<Place> => ({
  level: floor.level,
  floor: floor.number,
  x: hero.x,
  y: hero.y,
});

/** The fixtures that something could come of: those of a cell or, for a body, all of them. */
function fixturesBy(view: WorldView, at: Point): MapObject[] {
  const { terrain, game } = view;
  if (!terrain.walls.contains(at.x, at.y)) return [];
  return (view.isSideView ? terrain.fixtures : terrain.fixturesAt(terrain.walls.cellAt(at))).filter(
    (one) =>
      !view.isInert(one) || game.classOf(one).isWayOut || game.classOf(one).isBarrier?.(one, false),
  );
}

/** The nearest within `reach` cells. Of several on one cell, what is solid comes first and an area last. */
function nearest(
  game: Game,
  fixtures: readonly MapObject[],
  at: Point,
  reach: number,
): MapObject | undefined {
  const gapTo = (object: MapObject): number =>
    Math.min(...cellsUnder(object).map((cell) => distance(cell, at)));
  const rankOf = (object: MapObject): number =>
    game.classOf(object).isSolid ? -1 : Number(game.classOf(object).shape === 'region');
  return fixtures
    .filter((one) => gapTo(one) <= reach)
    .sort((a, b) => gapTo(a) - gapTo(b) || rankOf(a) - rankOf(b))[0];
}

function* singly(
  actions: readonly Action[],
): Generator<Pick<Moment, 'action' | 'count' | 'isLast'>> {
  for (const [index, whole] of actions.entries()) {
    const action = whole.type === 'hold' ? { ...whole, steps: 1 } : whole;
    for (let left = whole.type === 'hold' ? whole.steps : 1; left > 0; left--)
      yield { action, count: index + 1, isLast: index === actions.length - 1 && left === 1 };
  }
}

export function* momentsOf(solver: Solver, game: Game, { actions, seed }: Play): Generator<Moment> {
  const { model, relevance } = solver;
  const state = model.start(game, seed);
  // A trade is told whole, whether or not all of it bears on the win.
  const terms = {
    has: (fact: Fact) => fact.what === 'item' || fact.what === 'stat' || relevance.has(fact),
  };
  let ledger = ledgerOf(model, relevance, state);
  let stamp = stampOf(state);
  for (const { action, count, isLast } of singly(actions)) {
    const view = viewOf(game, state);
    const { isSideView, floor: played } = view;
    const floor = model.floorAt(played.level, played.number);
    if (!floor || model.isWon(state)) return;
    const from = { x: state.hero.x, y: state.hero.y };
    const ahead = action.type === 'step' && !isSideView ? neighbor(from, action.direction) : from;
    const fixtures = fixturesBy(view, ahead);
    const edge = action.type === 'step' ? view.terrain.edgeAt(from, action.direction) : undefined;
    const { switched, items } = played;
    const creatures = [...played.creatures];
    const before = action.type === 'trade' ? ledgerOf(model, terms, state) : ledger;
    const events = step(game, state, action);
    if (!isSameList(stamp, (stamp = stampOf(state)))) ledger = ledgerOf(model, relevance, state);
    const after = action.type === 'trade' ? ledgerOf(model, terms, state) : ledger;

    const isElsewhere = state.floor.level !== played.level || state.floor.number !== played.number;
    const isWon = model.isWon(state);
    const hasMoved = isElsewhere || !isAt(from, state.hero);
    const at = isSideView && !isElsewhere ? { x: state.hero.x, y: state.hero.y } : ahead;
    const reach = isSideView ? 2 : 0;
    const ways = isElsewhere || isWon ? fixtures.filter((one) => leadsOn(game.classOf(one))) : [];
    const isWorked = (one: MapObject): boolean =>
      !!game.classOf(one).isSolid &&
      switched.includes(keyOfObject(one)) !== played.switched.includes(keyOfObject(one));
    const object =
      (isElsewhere ? edge : undefined) ??
      nearest(game, ways, at, isElsewhere && isSideView ? Infinity : reach) ??
      fixtures.find(isWorked) ??
      (hasMoved || events.length > 0 || !isSideView
        ? nearest(game, fixtures, at, reach)
        : undefined);
    const isKept = ({ fact }: Change): boolean => !isElsewhere || fact.what !== 'door';
    const exit = isElsewhere && object ? [{ ...cellOf(state), ...placeOf(floor, object) }] : [];
    const taken =
      items === played.items || state.floor !== played
        ? []
        : items.filter((item) => !played.items.includes(item));
    yield {
      ...{ action, count, isLast, events, floor, from, at, object, isWon },
      onto: isElsewhere ? { level: state.floor.level, floor: state.floor.number } : undefined,
      placementOf: (id) =>
        model.objectOn(played, creatures.find((one) => one.id === id)?.placement ?? null),
      switched: played.switched,
      picked: taken.map(({ ref }) => ref),
      gained: gainsOf(before, after).filter(isKept),
      lost: gainsOf(after, before).filter(isKept),
      turn: state.turn,
      isOpen: state.modes.length > 1,
      trail: hasMoved ? [...exit, cellOf(state)] : [],
    };
  }
}

/** Whether it takes the hero into a door's cell or, in a side view, its column. */
export const isThrough = (game: Game, { trail, floor }: Moment, door: MapObject): boolean =>
  trail.some(
    ({ level, x, y }) =>
      level === floor.level.id &&
      cellsUnder(door).some(
        (at) => x === at.x && Math.abs(y - at.y) <= (game.content.movement === 'side' ? 2 : 0),
      ),
  );
