import type { Creature } from '../../engine/state';
import {
  DIRECTIONS,
  directionToward,
  distance,
  isAt,
  neighbor,
  type Point,
} from '../../grid/directions';
import type { Region } from './chart';
import { MOST_TRIES, type Bearings, type Legs, type Walk } from './legs';
import type { Quest } from './quest';

export function gridLegs(quest: Quest, bearings: Bearings): Legs {
  /** The cells of a shortest walk, round those who would take a talk to pass unless `isPushy`. */
  function plan(
    isThere: (cell: Point) => boolean,
    into: Region | undefined,
    isPushy: boolean,
  ): Point[] | undefined {
    const [world, chart, home] = [
      bearings.world(),
      quest.chartOf(bearings.site()),
      bearings.home(),
    ];
    const { terrain, state } = world;
    const [here, { flies }] = [chart.regionAt(state.hero), world.statsOf(state.hero)];
    const cameFrom = new Map<number, Point | undefined>([
      [terrain.walls.cellAt(state.hero), undefined],
    ]);
    const queue: Point[] = [{ x: state.hero.x, y: state.hero.y }];
    for (const cell of queue) {
      if (isThere(cell)) {
        const path: Point[] = [];
        for (
          let at = cell;
          cameFrom.get(terrain.walls.cellAt(at));
          at = cameFrom.get(terrain.walls.cellAt(at))!
        )
          path.unshift(at);
        return path;
      }
      for (const direction of DIRECTIONS.toSorted((a, b) => a.length - b.length)) {
        const next = neighbor(cell, direction);
        const index = terrain.walls.cellAt(next);
        if (terrain.walls.isBlocked(next.x, next.y) || cameFrom.has(index)) continue;
        const [region, other] = [chart.regionAt(next), world.creatureAt(next)];
        const isWayOut = terrain
          .fixturesAt(index)
          .some((one) => one.class === 'stairs' || one.class === 'exit');
        const isAllowed =
          region && (region === into || ((home.has(region) || region === here) && !isWayOut));
        const isBarred = other?.kind === 'npcs' && !(isPushy && world.statsOf(other).moves);
        if (
          !isAllowed ||
          isBarred ||
          terrain.stops(index, flies) ||
          !terrain.isWithinReach(cell, next) ||
          terrain.missingKey(next, state.belongings.items)
        )
          continue;
        cameFrom.set(index, cell);
        queue.push(next);
      }
    }
    return undefined;
  }

  /** A step into a foe is a blow, so whatever is in the way is fought until it is not. */
  function* go(isThere: (cell: Point) => boolean, into?: Region, isChasing = false): Walk {
    const { floor } = bearings.world();
    const hero = (): Creature => bearings.world().state.hero;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const path = plan(isThere, into, false) ?? plan(isThere, into, true);
      if (!path) return false;
      if (path.length === 0) return true;
      for (const next of isChasing ? path.slice(0, Math.ceil(path.length / 2)) : path) {
        const from = { x: hero().x, y: hero().y };
        if (distance(from, next) !== 1) break;
        const foe = bearings.world().creatureAt(next);
        const wounds = foe?.wounds;
        yield { type: 'step', direction: directionToward(from, next)! };
        if (bearings.world().floor !== floor || bearings.world().state.outcome !== 'playing')
          return into !== undefined && isThere(next);
        if (isThere(hero())) return true;
        // A long fight is no reason to give up.
        if (foe && foe.wounds > wounds!) tries--;
        if (!isAt(hero(), next)) break;
      }
    }
    return false;
  }

  function* bump(target: Point, isChasing: boolean, isGone = (): boolean => false): Walk {
    const isBeside = (cell: Point): boolean =>
      isGone() || bearings.world().terrain.isWithinReach(cell, target);
    if (!(yield* go(isBeside, undefined, isChasing))) return false;
    if (!isGone())
      yield { type: 'step', direction: directionToward(bearings.world().state.hero, target)! };
    return true;
  }

  return {
    *cross({ from, to }) {
      const isIn = (region: Region) => (cell: Point) =>
        quest.chartOf(region.site).regionAt(cell) === region;
      // Standing on it sets nothing off: it has to be stepped onto.
      if (isIn(to)(bearings.world().state.hero) && !(yield* go(isIn(from)))) return false;
      return yield* go(isIn(to), to);
    },
    standOn: (cells) => go((cell) => cells.some((one) => isAt(one, cell))),
    approach: (creature) => go((cell) => distance(cell, creature) === 1, undefined, true),
    *meet(creature) {
      const world = bearings.world();
      // A second step into a character who moves would squeeze past it.
      if (world.state.greeted === creature.id) yield { type: 'wait' };
      return yield* bump(creature, true, () => !world.isAlive(creature));
    },
    work: (object) => bump(object, false),
  };
}
