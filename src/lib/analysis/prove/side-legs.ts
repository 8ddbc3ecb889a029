import type { Action } from '../../engine/core/actions';
import { bodyOf, canTalkTo, figureFor, hitboxFor } from '../../engine/modes/side/boxes';
import { arcOfSwing, ARM, withinTouch } from '../../engine/modes/side/reaching';
import { solidsFor } from '../../engine/modes/side/solids';
import type { Creature } from '../../engine/state/creature';
import { itemsOf } from '../../engine/systems/inventory';
import { isAt } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import { toCell, type Body } from '../../physics/body';
import { boxOfCell, overlaps, widened, type Box } from '../../physics/figure';
import { appendAction } from '../../play/actions';
import { blocksBodies } from '../library';
import { isWayOut } from './chart';
import { hasLanded, hopsFrom, footingOf, type Hop } from '../navigation/hops';
import { MOST_TRIES, type Bearings, type Legs, type Walk } from './legs';
import type { Quest } from './quest';
import { boxOfBody, touches } from './side-touch';

type Goal = (body: Body, before: Body) => boolean;

export function sideLegs(quest: Quest, bearings: Bearings): Legs {
  const hero = (): Creature => bearings.world().state.hero;
  const build = () => figureFor(bearings.world(), hero());
  const boxAt = (body: Body): Box => boxOfBody(build(), body);

  /** Hops toward the column `x`, the last of them cut short where it reaches the goal. */
  function plan(isThere: Goal, x: number, meant?: MapObject): Hop[] | undefined {
    const [world, site, home, figure] = [
      bearings.world(),
      bearings.site(),
      bearings.home(),
      build(),
    ];
    const [solids, chart] = [solidsFor(world, itemsOf(world.state.hero)), quest.chartOf(site)];
    const shunned = world.terrain.fixtures.filter((one) => one.id !== meant?.id && isWayOut(one));
    const open = [{ body: bodyOf(world, hero()), hops: [] as Hop[], cost: 0 }];
    const seen = new Set<string>();
    while (open.length > 0) {
      const { body, hops, cost } = open.pop()!;
      for (const hop of hopsFrom(solids, figure, body).sort(
        (a, b) => a.keys.length - b.keys.length,
      )) {
        const before = (step: number): Body => hop.bodies[step - 1] ?? body;
        const end = hop.bodies.findIndex((one, step) => isThere(one, before(step)));
        const bodies = end < 0 ? hop.bodies : hop.bodies.slice(0, end + 1);
        const strays = bodies.some((one, step) =>
          shunned.some(
            (out) =>
              touches(out, figure, one, solids.width) &&
              !touches(out, figure, before(step), solids.width),
          ),
        );
        if (strays || (!hasLanded(hop) && !(end >= 0 && meant))) continue;
        if (end >= 0) return [...hops, { keys: hop.keys.slice(0, end + 1), bodies }];
        const footing = footingOf(solids, figure, bodies.at(-1)!);
        const region = chart.regionAt(footing);
        if (
          seen.has(`${footing.x} ${footing.y}`) ||
          (region && !home.has(region) && isAt(region.at, footing))
        )
          continue;
        seen.add(`${footing.x} ${footing.y}`);
        open.push({ body: bodies.at(-1)!, hops: [...hops, hop], cost: cost + hop.keys.length });
      }
      const estimate = (one: (typeof open)[number]): number =>
        one.cost + (1.3 * Math.abs(one.body.x - boxOfCell({ x, y: 0 }).left)) / figure.speed;
      open.sort((a, b) => estimate(b) - estimate(a));
    }
    return undefined;
  }

  const swingsAt =
    (object: MapObject): Goal =>
    (body) =>
      overlaps(arcOfSwing(boxAt(body), body.facing), boxOfCell(object));

  function* strike(object: MapObject, mayClear: boolean): Walk {
    if (!(yield* go(swingsAt(object), () => object.x, undefined, mayClear))) return false;
    const [base] = bearings.world().state.modes;
    if (base?.type === 'side' && base.swing > 0) {
      yield { type: 'hold', keys: 0, steps: base.swing };
      return yield* strike(object, mayClear);
    }
    yield { type: 'swing' };
    return true;
  }

  /** Breaks a block that can be got at, in case that opens the way. */
  function* clearWay(): Walk {
    const blocks = bearings
      .world()
      .terrain.fixtures.filter((one) => one.class === 'stash' && blocksBodies(one));
    for (const block of blocks.sort((a, b) => Math.abs(a.x - hero().x) - Math.abs(b.x - hero().x)))
      if (yield* strike(block, false)) return true;
    return false;
  }

  function* go(isThere: Goal, column: () => number, meant?: MapObject, mayClear = true): Walk {
    const { floor } = bearings.world();
    const isAway = (): boolean =>
      bearings.world().floor !== floor || bearings.world().state.outcome !== 'playing';
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const now = bodyOf(bearings.world(), hero());
      if (isThere(now, now)) return true;
      const hops = plan(isThere, column(), meant);
      if (!hops && !(mayClear && (yield* clearWay()))) return false;
      let isOnCourse = hops !== undefined;
      for (const { keys, bodies } of hops ?? []) {
        const runs: Action[] = [];
        for (const held of keys) appendAction(runs, { type: 'hold', keys: held, steps: 1 });
        let played = 0;
        for (const run of runs as (Action & { type: 'hold' })[]) {
          yield run;
          if (isAway()) return meant !== undefined;
          const [body, planned] = [
            bodyOf(bearings.world(), hero()),
            bodies[(played += run.steps) - 1]!,
          ];
          isOnCourse = body.x === planned.x && body.y === planned.y;
          if (!isOnCourse) break;
        }
        if (!isOnCourse) break;
      }
      if (
        meant &&
        (isOnCourse ||
          touches(meant, build(), bodyOf(bearings.world(), hero()), bearings.site().map.width)) &&
        !isWayOut(meant)
      )
        return true;
    }
    return false;
  }

  /** Goes up to it until the talk key would act on it and on nothing else. */
  function* use(
    isIt: (near: { id: number } | undefined) => boolean,
    box: () => Box,
    column: () => number,
  ): Walk {
    for (const margin of [ARM, -ARM]) {
      if (
        !isIt(withinTouch(bearings.world())) &&
        !(yield* go((body) => overlaps(widened(boxAt(body), margin), box()), column))
      )
        return false;
      if (!isIt(withinTouch(bearings.world()))) continue;
      yield { type: 'talk' };
      return true;
    }
    return false;
  }

  const useObject = (object: MapObject): Walk =>
    use(
      (near) => near?.id === object.id && 'class' in near,
      () => boxOfCell(object),
      () => object.x,
    );
  const reach = (creature: Creature): Walk =>
    go(
      (body) =>
        !bearings.world().isAlive(creature) ||
        overlaps(boxAt(body), hitboxFor(bearings.world(), creature)),
      () => creature.x,
    );

  return {
    *cross({ through, to }) {
      const { object, trigger } =
        through.findLast(
          (one) =>
            one.object.class !== 'stash' &&
            (one.trigger === 'enter' || one.object.class === 'area'),
        ) ?? {};
      if (object?.class === 'exit' && object.onUse) return yield* useObject(object);
      const on = (body: Body): boolean =>
        touches(object!, build(), body, bearings.site().map.width);
      if (object)
        return yield* go(
          (body, before) => on(body) !== on(before) && on(body) === (trigger === 'enter'),
          () => object.x,
          object,
        );
      return yield* go(
        (body) => body.air === 0 && toCell(body.x) === to.at.x && toCell(body.y - 1) === to.at.y,
        () => to.at.x,
      );
    },
    standOn: (cells) =>
      go(
        (body) =>
          cells.some(
            ({ x, y }) =>
              x === toCell(body.x) &&
              y >= toCell(body.y - build().height) &&
              y <= toCell(body.y - 1),
          ),
        () => cells[0]!.x,
      ),
    *approach(creature) {
      return canTalkTo(bearings.world(), creature) || (yield* reach(creature));
    },
    *meet(creature) {
      if (creature.kind === 'npcs')
        return yield* use(
          (near) => near === creature,
          () => hitboxFor(bearings.world(), creature),
          () => creature.x,
        );
      if (!(yield* reach(creature))) return false;
      if (bearings.world().isAlive(creature))
        yield* [{ type: 'swing' }, { type: 'hold', keys: 0, steps: 10 }] as Action[];
      return true;
    },
    work: (object) => (blocksBodies(object) ? strike(object, true) : useObject(object)),
  };
}
