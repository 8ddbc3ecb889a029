import type { Creature } from '../../engine/state/creature';
import { itemsOf } from '../../engine/systems/inventory';
import { directionToward, distance, DX, DY, isAt, type Point } from '../../grid/directions';
import type { Region } from './chart';
import { MOST_TRIES, type Bearings, type Legs, type Walk } from './legs';
import type { Quest } from './quest';

/** Of two walks that are as long, the straighter is taken. */
const STRAIGHT_FIRST = [0, 2, 4, 6, 1, 3, 5, 7];

/** After this many blows at a foe who is in the way, a way round it is looked for. */
const PATIENCE = 20;

const [UNSEEN, REFUSED] = [-1, -2];

export function gridLegs(quest: Quest, bearings: Bearings): Legs {
  /** The cells of a shortest walk, round those who would take a talk to pass unless `isPushy`. */
  function plan(
    isThere: (cell: Point) => boolean,
    into: Region | undefined,
    isPushy: boolean,
    isShunned?: (foe: Creature) => boolean,
  ): Point[] | undefined {
    const [world, chart, home] = [
      bearings.world(),
      quest.chartOf(bearings.site()),
      bearings.home(),
    ];
    const { terrain, state } = world;
    const [here, { flies }] = [chart.regionAt(state.hero), world.statsOf(state.hero)];
    const { walls } = terrain;

    function mayEnter(at: Point, cell: number): boolean {
      const [region, other] = [chart.regionAt(at), world.creatureAt(at)];
      const isWayOut = terrain
        .fixturesAt(cell)
        .some((one) => one.class === 'stairs' || one.class === 'exit');
      const isAllowed =
        region && (region === into || ((home.has(region) || region === here) && !isWayOut));
      const isBarred =
        other?.kind === 'npcs'
          ? !(isPushy && world.statsOf(other).moves)
          : other && isShunned?.(other);
      return (
        !!isAllowed &&
        !isBarred &&
        !terrain.stops(cell, flies) &&
        !terrain.missingKey(at, itemsOf(state.hero))
      );
    }

    const queue: Point[] = [{ x: state.hero.x, y: state.hero.y }];
    /** By cell, the place in the queue of the one before it. */
    const cameFrom = new Int32Array(walls.blocked.length).fill(UNSEEN);
    cameFrom[walls.cellAt(state.hero)] = 0;
    for (let index = 0; index < queue.length; index++) {
      const from = queue[index]!;
      if (isThere(from)) {
        const path: Point[] = [];
        for (let at = index; at > 0; at = cameFrom[walls.cellAt(queue[at]!)]!)
          path.push(queue[at]!);
        return path.reverse();
      }
      for (const way of STRAIGHT_FIRST) {
        const x = from.x + DX[way]!;
        const y = from.y + DY[way]!;
        const cell = y * walls.width + x;
        if (walls.isBlocked(x, y) || cameFrom[cell] !== UNSEEN) continue;
        const next = { x, y };
        if (!terrain.isWithinReach(from, next)) continue;
        cameFrom[cell] = mayEnter(next, cell) ? index : REFUSED;
        if (cameFrom[cell] === index) queue.push(next);
      }
    }
    return undefined;
  }

  /** A step into a foe is a blow, so whatever is in the way is fought until it is not. */
  function* go(isThere: (cell: Point) => boolean, into?: Region, isChasing = false): Walk {
    const { floor } = bearings.world();
    const hero = (): Creature => bearings.world().state.hero;
    const [blows, worst] = [new Map<Creature, number>(), new Map<Creature, number>()];
    const isStubborn = (foe: Creature): boolean => (blows.get(foe) ?? 0) >= PATIENCE;
    /** What is left of a walk that a fight holds up. */
    let rest: Point[] | undefined;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const detour = [...blows.keys()].some(isStubborn)
        ? plan(isThere, into, false, isStubborn)
        : undefined;
      const path: Point[] | undefined =
        detour ?? rest ?? plan(isThere, into, false) ?? plan(isThere, into, true);
      rest = undefined;
      if (!path) return false;
      if (path.length === 0) return true;
      for (const next of isChasing ? path.slice(0, Math.ceil(path.length / 2)) : path) {
        const from = { x: hero().x, y: hero().y };
        if (distance(from, next) !== 1) break;
        const foe = bearings.world().creatureAt(next);
        const wounds = foe?.wounds;
        if (foe) blows.set(foe, (blows.get(foe) ?? 0) + 1);
        yield { type: 'step', direction: directionToward(from, next)! };
        if (bearings.world().floor !== floor || bearings.world().state.outcome !== 'playing')
          return into !== undefined && isThere(next);
        if (isThere(hero())) return true;
        // What lies there has sent the hero elsewhere.
        if (into && isThere(next) && !foe && !isAt(hero(), from)) return true;
        // A long fight is no reason to give up, so long as it is being won.
        if (foe && foe.wounds > Math.max(wounds!, worst.get(foe) ?? 0)) {
          worst.set(foe, foe.wounds);
          tries = -1;
        }
        if (foe && !isChasing && isAt(hero(), from) && bearings.world().creatureAt(next) === foe)
          rest = path.slice(path.indexOf(next));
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
