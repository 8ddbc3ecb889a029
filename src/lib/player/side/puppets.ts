// How each creature of a side view is shown between steps: its place, its animation and its turning.
import type { Creature, GameEvent, WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import { clamp } from '../../model/decimal';
import { UNITS, type Body } from '../../physics/body';
import type { Stance } from '../../render/sheets';

/** How long a turn from one side to the other takes. */
const FLIP_MS = 160;

/** A body that moves further than this in a step was put there, and is not shown on the way. */
const LEAP = 2 * UNITS;

interface Puppet {
  before: Body | undefined;
  animation: string;
  since: number;
  turn: number;
  shownAt: number;
  stroll?: { from: Point; start: number; length: number };
}

/** `x` and `y` are the middle of its feet, in cells. */
export type Pose = Point & Stance;

export function animationOf(body: Body, flies: boolean, isSwinging: boolean): string {
  if (isSwinging) return 'swing';
  if (body.air > 0 && !flies) return body.vy < 0 ? 'jump' : 'fall';
  return body.vx === 0 ? 'idle' : 'walk';
}

export class Puppets {
  private readonly puppets = new WeakMap<Creature, Puppet>();

  /** Call just before each step. */
  remember({ state, floor }: WorldView): void {
    for (const creature of [state.hero, ...floor.creatures]) {
      const puppet = this.puppets.get(creature);
      if (puppet) puppet.before = creature.body;
    }
  }

  follow(world: WorldView, event: GameEvent, now: number): void {
    const walker = event.type === 'walked' && world.creatureWithId(event.target.id);
    if (walker)
      this.puppetOf(world, walker, now).stroll = {
        from: event.from,
        start: now,
        length: event.seconds * 1000,
      };
  }

  /** `between` is how far the moment is past the last step; nothing while the world stands still. */
  poseOf(world: WorldView, creature: Creature, now: number, between: number | undefined): Pose {
    const puppet = this.puppetOf(world, creature, now);
    const body = world.bodyOf(creature);
    const [base] = world.state.modes;
    const { before = body, stroll } = puppet;
    const isStrolling =
      stroll !== undefined && between === undefined && now < stroll.start + stroll.length;
    const isNear = Math.abs(body.x - before.x) + Math.abs(body.y - before.y) < LEAP;
    const from = isStrolling ? stroll.from : { x: before.x / UNITS, y: before.y / UNITS };
    const share = isStrolling ? (now - stroll.start) / stroll.length : isNear ? (between ?? 1) : 1;

    const isSwinging = creature.kind === 'hero' && base?.type === 'side' && base.swing > 0;
    const moving = animationOf(body, world.statsOf(creature).flies, isSwinging);
    const animation = isStrolling ? 'walk' : between === undefined ? 'idle' : moving;
    if (animation !== puppet.animation) Object.assign(puppet, { animation, since: now });
    const swivel = (2 * (now - puppet.shownAt)) / FLIP_MS;
    puppet.turn = clamp(
      puppet.turn + this.facingOf(world, creature, body, between) * swivel,
      -1,
      1,
    );
    puppet.shownAt = now;
    return {
      x: from.x + (body.x / UNITS - from.x) * share,
      y: from.y + (body.y / UNITS - from.y) * share,
      animation,
      time: now - puppet.since,
      turn: puppet.turn,
    };
  }

  /** While the world waits on a talk or a scene, the characters near the hero turn to it. */
  private facingOf(
    world: WorldView,
    creature: Creature,
    body: Body,
    between: number | undefined,
  ): number {
    const gap = world.bodyOf(world.state.hero).x - body.x;
    const isListening =
      between === undefined &&
      creature.kind === 'npcs' &&
      this.puppets.get(creature)!.animation === 'idle';
    return (isListening && Math.abs(gap) < 8 * UNITS && Math.sign(gap)) || body.facing;
  }

  private puppetOf(world: WorldView, creature: Creature, now: number): Puppet {
    let puppet = this.puppets.get(creature);
    if (!puppet) {
      // Each starts at another point of its animation, so that a crowd does not breathe as one.
      puppet = {
        before: undefined,
        animation: 'idle',
        since: now - creature.id * 137,
        turn: world.bodyOf(creature).facing,
        shownAt: now,
      };
      this.puppets.set(creature, puppet);
    }
    return puppet;
  }
}
