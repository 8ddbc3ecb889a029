// What each action of a replay was done to, and what came of it.
import {
  step,
  viewOf,
  type Action,
  type Game,
  type GameEvent,
  type GameState,
  type WorldView,
} from '../../engine';
import { distance, isAt, neighbor, type Point } from '../../grid/directions';
import type { Fact } from '../../model/footprint';
import { keyOfObject, type MapObject } from '../../model/level-map';
import { isSameList } from '../../model/memoize';
import { gainsOf, ledgerOf, stampOf, type Change } from './ledger';
import { placeOf, type FloorMap } from './model';
import type { Place } from './proof';
import type { Play, Solver } from './solver';

export interface Moment {
  action: Action;
  events: GameEvent[];
  floor: FloorMap;
  /** Where the hero was before it, and the cell that it was aimed at or came to. */
  from: Point;
  at: Point;
  /** The floor that it led to, if another. */
  onto?: Place;
  /** The fixture that it was done to, where that then was. */
  object?: MapObject;
  /** By id, the objects that placed the floor's creatures. */
  placements: ReadonlyMap<number, MapObject | undefined>;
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

const cellOf = ({ floor, hero }: GameState): Required<Place> => ({
  level: floor.level,
  floor: floor.number,
  x: hero.x,
  y: hero.y,
});

/** On the grid it is what was stepped into. A body may have touched anything near it. */
function subjectOf(
  view: WorldView,
  fixtures: readonly MapObject[],
  at: Point,
  isOut: boolean,
): MapObject | undefined {
  const { game, isSideView } = view;
  const gapTo = (object: MapObject): number =>
    Math.min(...(object.cells ?? [object]).map((cell) => distance(cell, at)));
  const isIt = (object: MapObject): boolean =>
    isOut
      ? !!game.classOf(object).isWayOut && (isSideView || gapTo(object) === 0)
      : gapTo(object) <= Number(isSideView) * 2;
  const rankOf = (object: MapObject): number =>
    game.classOf(object).isSolid ? -1 : Number(!!object.cells);
  return fixtures.filter(isIt).sort((a, b) => gapTo(a) - gapTo(b) || rankOf(a) - rankOf(b))[0];
}

export function* momentsOf(solver: Solver, game: Game, { actions, seed }: Play): Generator<Moment> {
  const { model, relevance } = solver;
  const state = model.start(game, seed);
  let ledger = ledgerOf(model, relevance, state);
  let stamp = stampOf(state);
  for (const action of actions) {
    const view = viewOf(game, state);
    const { floor: played } = state;
    const floor = model.floorAt(played.level, played.number);
    if (!floor) return;
    const from = { x: state.hero.x, y: state.hero.y };
    const isStep = action.type === 'step' && !view.isSideView;
    const ahead = isStep ? neighbor(from, action.direction) : from;
    const { terrain } = view;
    const isInside = terrain.walls.contains(ahead.x, ahead.y);
    const near = view.isSideView
      ? terrain.fixtures
      : isInside
        ? terrain.fixturesAt(terrain.walls.cellAt(ahead))
        : [];
    const fixtures = near.filter(
      (one) =>
        !view.isInert(one) ||
        game.classOf(one).isWayOut ||
        game.classOf(one).isBarrier?.(one, false),
    );
    const placements = new Map(
      played.creatures.map(({ id, placement }) => [id, model.objectOn(played, placement)]),
    );
    const { switched, items } = played;
    // A trade is told whole, whether or not all of it bears on the win.
    const terms = {
      has: (fact: Fact) => fact.what === 'item' || fact.what === 'stat' || relevance.has(fact),
    };
    const before = action.type === 'trade' ? ledgerOf(model, terms, state) : ledger;
    const events = step(game, state, action);
    const isElsewhere = state.floor.level !== played.level || state.floor.number !== played.number;
    const isWon = model.isWon(state);
    const at = view.isSideView && !isElsewhere ? { x: state.hero.x, y: state.hero.y } : ahead;
    const worked = view.isSideView
      ? fixtures.find(
          (one) =>
            switched.includes(keyOfObject(one)) !== played.switched.includes(keyOfObject(one)) &&
            game.classOf(one).isSolid,
        )
      : undefined;
    const object =
      (isElsewhere || isWon ? subjectOf(view, fixtures, at, true) : undefined) ??
      worked ??
      subjectOf(view, fixtures, at, false);
    if (!isSameList(stamp, (stamp = stampOf(state)))) ledger = ledgerOf(model, relevance, state);
    const after = action.type === 'trade' ? ledgerOf(model, terms, state) : ledger;
    const isKept = ({ fact }: Change): boolean => !isElsewhere || fact.what !== 'door';
    const exit = isElsewhere && object ? [{ ...cellOf(state), ...placeOf(floor, object) }] : [];
    yield {
      action,
      events,
      floor,
      from,
      at,
      ...(isElsewhere && { onto: { level: state.floor.level, floor: state.floor.number } }),
      object,
      placements,
      switched: played.switched,
      picked:
        items === played.items || state.floor !== played
          ? []
          : items.filter((item) => !played.items.includes(item)).map(({ ref }) => ref),
      gained: gainsOf(before, after).filter(isKept),
      lost: gainsOf(after, before).filter(isKept),
      turn: state.turn,
      isWon,
      isOpen: state.modes.length > 1,
      trail: isElsewhere || !isAt(from, state.hero) ? [...exit, cellOf(state)] : [],
    };
  }
}
