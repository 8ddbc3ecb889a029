// The locks, levers, plates and bosses of drawn maps that some win does without.
import type { Game } from '../../../engine';
import {
  cellsUnder,
  keyOfObject,
  SOLID,
  type LevelMap,
  type MapObject,
} from '../../../model/level-map';
import { eventsOf } from './action-words';
import type { Budget } from '../budget';
import { variantOf, withCell, withObjects } from '../edits';
import { placeOf, type Spot } from '../model';
import { isThrough, momentsOf } from './moments';
import type { Skippable } from '../proof';
import { Relaxed } from '../relaxed/relaxed';
import type { Play, Solver } from '../solver';
import { playthroughOf } from './walkthrough';
import { solve } from '../win';
import { findingAt, spotInWords } from '../words';

/** No fight takes off so many. */
const UNBEATABLE = 1_000_000;

const isBoss = (game: Game, object: MapObject): boolean =>
  object.class === 'monster' &&
  game.baseStats({ kind: 'monsters', ref: object.ref }, object).definition.boss;

const isSwitch = (object: MapObject): object is MapObject<'lever' | 'plate'> =>
  object.class === 'lever' || object.class === 'plate';

/** Plates that must all be down together are needed, or done without, together. */
const isLinked = (a: MapObject, b: MapObject): boolean =>
  a === b ||
  (a.class === 'plate' &&
    b.class === 'plate' &&
    ((a.flag !== undefined && a.flag === b.flag) ||
      (a.opens !== undefined && a.opens === b.opens)));

/** The map on which it cannot be passed, does nothing, or cannot be beaten. */
function without({ floor: { map }, object }: Spot): LevelMap {
  const changed = withObjects(map, (one) => {
    if (!isLinked(one, object)) return one;
    if (isSwitch(one)) return { ...one, opens: undefined, flag: undefined, rules: [] };
    return one.class === 'monster' ? { ...one, override: { ...one.override, hp: UNBEATABLE } } : [];
  });
  return object.class === 'door'
    ? cellsUnder(object).reduce((walled, at) => withCell(walled, at, SOLID), changed)
    : changed;
}

/** Those of `spots` that a play passes, works or beats. */
function usedBy(solver: Solver, game: Game, play: Play, spots: readonly Spot[]): Set<Spot> {
  const used = new Set<Spot>();
  for (const moment of momentsOf(solver, game, play)) {
    const beaten = eventsOf(moment, 'died', 'transformed').map(({ target }) =>
      moment.placementOf(target.id),
    );
    for (const spot of spots) {
      const { floor, object } = spot;
      if (floor !== moment.floor) continue;
      const isPassed = object.class === 'door' && isThrough(game, moment, object);
      const isWorked =
        isSwitch(object) &&
        (moment.object?.id === object.id || moment.switched.includes(keyOfObject(object)));
      if (isPassed || isWorked || beaten.includes(object)) used.add(spot);
    }
  }
  return used;
}

export function findSkippable(solver: Solver, game: Game, win: Play, budget: Budget): Skippable[] {
  const { model, whole, start } = solver;
  const isAsked = (object: MapObject): boolean =>
    !!game.classOf(object).isBarrier?.(object, false) || isSwitch(object) || isBoss(game, object);
  const spots = [...whole.floors.keys()]
    .filter(({ level }) => level.map !== undefined)
    .flatMap((floor) => floor.map.objects.filter(isAsked).map((object) => ({ floor, object })));
  if (spots.length === 0) return [];
  const wins = [{ play: win, used: usedBy(solver, game, win, spots) }];
  const tried = new Map<Spot, Play | undefined>();
  const search = (spot: Spot): Play | undefined => {
    const isLeftOut = (floor: Spot['floor'], object: MapObject): boolean =>
      floor === spot.floor && isLinked(object, spot.object);
    if (budget.isSpent) return undefined;
    const relaxed = new Relaxed(model, start, { isLeftOut });
    budget.spend(relaxed.cost, 0);
    if (!relaxed.mayWin) return undefined;
    const share = budget.share(0.3);
    const variant = variantOf(
      solver,
      { maps: { [spot.floor.level.map ?? '']: without(spot) } },
      share,
    );
    const { answer } = solve(variant, !!game.options.invulnerable, share);
    if (answer.verdict !== 'winnable' || !solver.wins(game, answer.play)) return undefined;
    const used = usedBy(solver, game, answer.play, spots);
    wins.push({ play: answer.play, used });
    return used.has(spot) && spot.object.class !== 'plate' ? undefined : answer.play;
  };
  return spots.flatMap((spot) => {
    const fellow = [...tried.keys()].find(
      (other) => other.floor === spot.floor && isLinked(other.object, spot.object),
    );
    const play =
      wins.find(({ used }) => !used.has(spot))?.play ?? (fellow ? tried.get(fellow) : search(spot));
    tried.set(spot, play);
    if (!play) return [];
    const { object, floor } = spot;
    return {
      text: findingAt(spot, `${spotInWords(game, spot)} can be skipped.`).text,
      class: object.class,
      place: { ...placeOf(floor), x: object.x, y: object.y },
      win: playthroughOf(solver, game, play),
    };
  });
}
