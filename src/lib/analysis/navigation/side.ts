// Walking and jumping in a side view, in the real game.
import FlatQueue from 'flatqueue';
import type { Action, Creature } from '../../engine';
import type { Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import { toCell, UNITS, type Body } from '../../physics/body';
import { boxOfCell, overlaps, widened, type Box } from '../../physics/figure';
import { footingOf, hasLanded, hopsFrom, type Hop } from './hops';
import { boxOfBody } from './jump-graph';
import { breakablesOf, enters, sideRegionOf, triggersOf, type Trigger } from './side-region';
import { Walker, type Walk } from './task';

interface Goal {
  isMet(body: Body, before: Body): boolean;
  column(): number;
  /** The trigger that it is meant to run into, if any. */
  meant?: MapObject;
  /** Whether the hero need not come down where it can get back from. */
  isOneWay?: boolean;
}

/** A walk is given up after it has been planned anew this often. */
const MOST_TRIES = 60;

/** Above 1, a search looks at fewer hops and finds slower ways. */
const HASTE = 1.5;

export class SideWalker extends Walker {
  private get body(): Body {
    return this.view.bodyOf(this.state.hero);
  }

  private boxAt(body: Body): Box {
    return boxOfBody(this.view.figureFor(this.state.hero), body);
  }

  standOn({ x, y }: Point): Walk {
    const { view } = this;
    const solids = view.solidsFor(view.heroItems());
    const build = view.figureFor(this.state.hero);
    const isMet = (body: Body): boolean =>
      body.air === 0 &&
      toCell(body.y - 1) === y &&
      (toCell(body.x) === x || footingOf(solids, build, body).x === x);
    return this.go({ isMet, column: () => x, isOneWay: true });
  }

  /** Brings the hero's body to a box, such as an item's. */
  reach(box: () => Box, margin = 0): Walk {
    const isMet = (body: Body): boolean => overlaps(widened(this.boxAt(body), margin), box());
    return this.go({ isMet, column: () => toCell(box().left) });
  }

  touch(object: MapObject): Walk {
    const build = this.view.figureFor(this.state.hero);
    const triggers = triggersOf(this.view, this.obstacles);
    const trigger = triggers.find((one) => one.object?.id === object.id);
    const isMet = (body: Body, before: Body) => !trigger || enters(trigger, build, body, before);
    return this.go({ isMet, column: () => object.x, meant: object, isOneWay: true });
  }

  work(object: MapObject): Walk {
    if (this.game.classOf(object).blocksBodies?.(object)) return this.swingAt(object, true);
    const isIt = (near: object): boolean => 'class' in near && (near as MapObject).id === object.id;
    return this.use(isIt, () => boxOfCell(object));
  }

  *approach(creature: Creature): Walk {
    return this.view.canTalkTo(creature) || (yield* this.reach(() => this.boxOf(creature)));
  }

  /** Talks to a character, or opens a battle with a monster. */
  *meet(creature: Creature): Walk {
    const box = (): Box => this.boxOf(creature);
    if (creature.kind === 'npcs') return yield* this.use((near) => near === creature, box);
    if (!(yield* this.reach(box))) return false;
    if (this.view.creatureWithId(creature.id)) yield { type: 'swing' };
    if (this.view.creatureWithId(creature.id)) yield { type: 'hold', keys: 0, steps: 10 };
    return true;
  }

  /** One that is gone is as good as reached. */
  private boxOf(creature: Creature): Box {
    const { view } = this;
    return view.hitboxFor(view.creatureWithId(creature.id) ?? this.state.hero);
  }

  /** Goes up to it until the talk key would act on it and on nothing else. */
  private *use(isIt: (near: object) => boolean, box: () => Box): Walk {
    const isReady = (): boolean => isIt(this.view.withinTouch() ?? {});
    for (const margin of [UNITS / 8, -UNITS / 4, -UNITS / 2])
      if (!isReady() && !(yield* this.reach(box, margin))) return false;
    if (!isReady()) return false;
    yield { type: 'talk' };
    return true;
  }

  private *swingAt(object: MapObject, mayClear: boolean): Walk {
    const isMet = (body: Body): boolean =>
      overlaps(this.view.swingBoxOf(this.boxAt(body), body.facing), boxOfCell(object));
    if (!(yield* this.go({ isMet, column: () => object.x }, mayClear))) return false;
    const [mode] = this.state.modes;
    if (mode?.type === 'side' && mode.swing > 0) {
      yield { type: 'hold', keys: 0, steps: mode.swing };
      return yield* this.swingAt(object, mayClear);
    }
    yield { type: 'swing' };
    return true;
  }

  /** Breaks something that can be got at, in case that opens the way. */
  private *clearWay(): Walk {
    const gap = ({ x }: Point): number => Math.abs(x - this.state.hero.x);
    for (const object of breakablesOf(this.view, this.obstacles).sort((a, b) => gap(a) - gap(b)))
      if (yield* this.swingAt(object, false)) return true;
    return false;
  }

  /** Hops to the goal, the last of them cut short where it is met. */
  private plan(goal: Goal, hazards: Trigger[] = []): Hop[] | undefined {
    const { view, obstacles } = this;
    const solids = view.solidsFor(view.heroItems());
    const build = view.figureFor(this.state.hero);
    const { region, triggers = [] } = sideRegionOf(view, obstacles) ?? {};
    const meant = goal.meant?.id ?? -1;
    const shunned = [...triggers, ...hazards].filter(({ object }) => object?.id !== meant);
    const isHome = (body: Body): boolean =>
      !region || region.cells.size === 1 || region.cells.has(region.graph.cellUnder(body) ?? -1);
    const target = goal.column() * UNITS;
    const seen = new Set<number>();
    const queue = new FlatQueue<{ body: Body; hops: Hop[]; cost: number }>();
    queue.push({ body: this.body, hops: [], cost: 0 }, 0);
    for (let node = queue.pop(); node; node = queue.pop()) {
      const { body, hops, cost } = node;
      const choices = hopsFrom(solids, build, body).sort((a, b) => a.keys.length - b.keys.length);
      for (const hop of choices) {
        const before = (step: number): Body => hop.bodies[step - 1] ?? body;
        const last = hop.bodies.at(-1) ?? body;
        const end = hop.bodies.findIndex((one, step) => goal.isMet(one, before(step)));
        const { x, y } = footingOf(solids, build, last);
        if (end < 0 && seen.has(y * solids.width + x)) continue;
        const isCut = end >= 0 && goal.isOneWay;
        if (!isCut && !(hasLanded(hop) && isHome(last))) continue;
        const bodies = isCut ? hop.bodies.slice(0, end + 1) : hop.bodies;
        const isEntered = (trigger: Trigger): boolean =>
          bodies.some((one, step) => enters(trigger, build, one, before(step)));
        if (shunned.some(isEntered)) continue;
        if (end >= 0) return [...hops, { keys: hop.keys.slice(0, end + 1), bodies }];
        seen.add(y * solids.width + x);
        const next = { body: last, hops: [...hops, hop], cost: cost + hop.keys.length };
        queue.push(next, next.cost + (HASTE * Math.abs(last.x - target)) / build.speed);
      }
    }
    return undefined;
  }

  /** Returns whether the body went as planned. Keys are held a step at a time, so that a battle can come in between. */
  private *follow(hops: readonly Hop[]): Generator<Action, boolean> {
    for (const { keys, bodies } of hops)
      for (const [step, held] of keys.entries()) {
        yield { type: 'hold', keys: held, steps: 1 };
        if (this.isOver) return false;
        const { x, y } = this.body;
        if (x !== bodies[step]?.x || y !== bodies[step].y) return false;
      }
    return true;
  }

  private *go(goal: Goal, mayClear = true): Walk {
    const isBy = (cell: Point): boolean => overlaps(this.boxAt(this.body), boxOfCell(cell));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const start = this.body;
      if (goal.isMet(start, start)) return true;
      const { view, obstacles } = this;
      const hazards = triggersOf(view, { mayCross: (_, thing) => !obstacles.harmOf?.(thing) });
      const hops = (hazards.length > 0 ? this.plan(goal, hazards) : undefined) ?? this.plan(goal);
      if (!hops && this.body.air > 0) yield { type: 'hold', keys: 0, steps: 10 };
      else if (!hops && !(mayClear && (yield* this.clearWay()))) return false;
      const isDone = hops !== undefined && (yield* this.follow(hops));
      if (this.isOver) return goal.meant !== undefined;
      // What is set off may move the hero at once.
      if (goal.meant && (isDone || (goal.meant.cells ?? [goal.meant]).some(isBy))) return true;
    }
    return false;
  }
}
