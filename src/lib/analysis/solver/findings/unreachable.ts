// What a designer has placed that no player can ever reach or obtain, since not even the relaxed game does.
import { isEmpty } from '../../../model/data';
import type { Fact } from '../../../model/footprint';
import { sourcesIn } from './cause';
import { isCreature, placeOf, type FloorMap } from '../model';
import type { Finding } from '../proof';
import type { Relaxed } from '../relaxed/relaxed';
import { findingAt, nameOfFact, nameOfFloor, spotInWords } from '../words';

function onFloor(whole: Relaxed, floor: FloorMap): Finding[] {
  const { game } = whole.model;
  const laid = whole.floors.get(floor);
  if (!laid)
    return floor.number > 1
      ? []
      : [{ text: `No way leads to ${nameOfFloor(game, placeOf(floor))}.`, place: placeOf(floor) }];
  // All of a generated floor can be reached.
  if (floor.level.map === undefined) return [];
  return floor.map.objects.flatMap((object) => {
    const spec = game.classOf(object);
    const isWorthReaching = spec.role === 'spawn' || (spec.isSolid && !spec.isPushed) || spec.isWon;
    if (!isWorthReaching) return [];
    const spot = { floor, object };
    const it = spotInWords(game, spot);
    const isReached = isCreature(object)
      ? laid.near.openingNear(laid.walls.cellAt(object))
      : laid.openingTo(object);
    if (!isReached) return findingAt(spot, `${it} can never be reached.`);
    return whole.waiting.flatMap(({ host, operator: { occasion, index = 0 } }) => {
      if (host.spot?.object !== object || host.spot.floor !== floor) return [];
      if (occasion === 'trade')
        return findingAt(spot, `trade ${index + 1} of ${it} can never be made.`);
      return occasion === 'own' && spec.isSolid
        ? findingAt(spot, `${it} can never be opened.`)
        : [];
    });
  });
}

/** The items that a drop, a trade or a rule gives, though none ever can. Another seed's floors might hold any. */
function neverGiven(whole: Relaxed): Finding[] {
  const { model } = whole;
  if (model.hasGeneratedFloors) return [];
  const givers = new Map(
    sourcesIn(model)
      .filter(({ host }) => host.spot && host.spot.object.class !== 'item')
      .flatMap(({ host, operator }) =>
        operator.adds.flatMap(({ what, id }) =>
          what === 'item' ? [[id, host.spot] as const] : [],
        ),
      ),
  );
  return Object.entries(model.game.content.items).flatMap(([id, { worth }]) => {
    const fact: Fact = { what: 'item', id };
    const isLost = givers.has(id) && isEmpty(worth) && !whole.has(fact);
    return isLost
      ? findingAt(givers.get(id), `${nameOfFact(model.game, fact)} can never be obtained.`)
      : [];
  });
}

export const unreachableIn = (whole: Relaxed): Finding[] =>
  whole.beyond || whole.model.onlyLevel !== undefined
    ? []
    : [...whole.model.floors.flatMap((floor) => onFloor(whole, floor)), ...neverGiven(whole)];
