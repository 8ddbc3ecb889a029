// How everyone but the hero walks in a side view.
import type { Point } from '../../../grid/directions';
import { allHold, runDeferred } from '../../core/queue';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import { areFoes } from '../../systems/factions';
import { relocate } from '../../systems/movement';
import { dismiss } from '../../systems/population';
import { hasGrace } from '../battle/opening';
import { isAtLedge } from '../../../physics/arc';
import { KEYS, moveBody, sweepAcross, UNITS, type Body, type Solids } from '../../../physics/body';
import { bodyOf, cellOfBody, figureFor } from './boxes';
import { solidsFor } from './solids';

/** A creature makes up its mind this often, in steps. */
export const THOUGHT = 6;

/** How far a monster with no sight range notices the hero, and how far above or below. */
const USUAL_SIGHT = 6;
const SAME_HEIGHT = 3;

/** A companion that falls this many cells behind is fetched. */
const STRAGGLING = 9;

export const middleOf = ({ x }: Point): number => x * UNITS + UNITS / 2;

/** The way to a place across the map, or 0 within `slack` units of it. */
export function headingTo(world: World, self: Creature, x: number, slack = 0): number {
  const gap = x - bodyOf(world, self).x;
  return Math.abs(gap) <= slack + figureFor(world, self).speed * THOUGHT ? 0 : Math.sign(gap);
}

/** The way to the hero, for a foe that has noticed it. */
export function headingToPrey(world: World, self: Creature, range?: number): number | undefined {
  const { hero } = world.state;
  const isNear =
    Math.abs(hero.x - self.x) <= (range ?? world.statsOf(self).sight ?? USUAL_SIGHT) &&
    Math.abs(hero.y - self.y) <= SAME_HEIGHT;
  if (!isNear || !areFoes(world, self, hero) || hasGrace(world)) return undefined;
  return headingTo(world, self, bodyOf(world, hero).x);
}

export const away = (heading: number | undefined): number | undefined => heading && -heading;

/** Whether a wall or a drop lies that way. */
export function isPathBarred(world: World, self: Creature, heading: number): boolean {
  const solids = solidsFor(world);
  const body = bodyOf(world, self);
  return (
    sweepAcross(solids, figureFor(world, self), body.x, body.y, heading) === 0 ||
    isAtLedge(solids, figureFor(world, self), body, heading)
  );
}

function think(world: World, self: Creature): void {
  let heading = 0;
  for (const { steer, conditions } of world.statsOf(self).tactics) {
    const context = { self, other: world.state.hero, deferred: [] };
    const wanted = steer && allHold(world, conditions, context) ? steer(world, self) : undefined;
    if (wanted === undefined) continue;
    runDeferred(context);
    heading = wanted;
    break;
  }
  if (heading !== (self.pace?.heading ?? 0)) self.pace = { steps: 0, ...self.pace, heading };
}

/** Nobody walks off a ledge or jumps, but for a companion who must keep up. */
function keysOf(world: World, solids: Solids, self: Creature, body: Body): number {
  const heading = self.pace?.heading ?? 0;
  const walks = heading > 0 ? KEYS.right : heading < 0 ? KEYS.left : 0;
  if (walks === 0) return 0;
  const isLedge = isAtLedge(solids, figureFor(world, self), body, heading);
  if (!self.isCompanion) return isLedge ? 0 : walks;
  const isWalled = sweepAcross(solids, figureFor(world, self), body.x, body.y, heading) === 0;
  const mustJump =
    body.air === 0
      ? !body.isJumpHeld && (isWalled || (isLedge && world.state.hero.y <= self.y))
      : body.vy < 0;
  return walks | (mustJump ? KEYS.jump : 0);
}

export function setBody(world: World, creature: Creature, body: Body): void {
  const { x, y } = cellOfBody(world, body);
  creature.body = body;
  if (x !== creature.x || y !== creature.y) relocate(world, creature, x, y);
}

export const isInPit = (world: World, creature: Creature, body: Body): boolean =>
  body.y - figureFor(world, creature).height >= world.terrain.map.height * UNITS;

/** `steps` is the clock, by which they take turns to think. `safe` is where a companion is fetched to. */
export function moveOthers(world: World, steps: number, safe: Point): void {
  const { hero } = world.state;
  const solids = solidsFor(world);
  for (const self of world.floor.creatures) {
    if (world.game.options.isFrozen?.(world.statsOf(self).definition)) continue;
    if ((steps + self.id) % THOUGHT === 0) think(world, self);
    const before = bodyOf(world, self);
    const body = moveBody(
      solids,
      figureFor(world, self),
      before,
      keysOf(world, solids, self, before),
    );
    setBody(world, self, body);
    const isLost = isInPit(world, self, body);
    const isStraggling =
      Math.max(Math.abs(self.x - hero.x), Math.abs(self.y - hero.y)) > STRAGGLING;
    if (self.isCompanion && (isLost || isStraggling)) {
      delete self.body;
      world.move(self, safe.x, safe.y);
    } else if (isLost) dismiss(world, self);
  }
}

/** Walks toward a cell's column at once, until a wall or a ledge, and sets nothing off on the way. */
export function strollTo(world: World, self: Creature, to: Point): void {
  const solids = solidsFor(world);
  const figure = figureFor(world, self);
  let body = bodyOf(world, self);
  const heading = Math.sign(middleOf(to) - body.x);
  while (
    heading * (middleOf(to) - body.x) > 0 &&
    !isAtLedge(solids, figureFor(world, self), body, heading)
  ) {
    const next = moveBody(solids, figure, body, heading > 0 ? KEYS.right : KEYS.left);
    if (next.vx === 0 || isInPit(world, self, next)) break;
    body = next;
  }
  const { x, y } = cellOfBody(world, body);
  self.body = { ...body, vx: 0 };
  world.move(self, x, y);
}
