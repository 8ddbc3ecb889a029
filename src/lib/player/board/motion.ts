// The short animations between one state and the next. Each is a function of the time alone.
import type { GameEvent, Witnessed, WorldView } from '../../engine';
import { distance, type Point } from '../../grid/directions';
import { clamp } from '../../model/decimal';
import type { MapObject } from '../../model/level-map';
import type { Appearance } from '../../render/looks';
import type { Stance } from '../../render/sheets';

const MS = {
  step: 110,
  slidePerCell: 55,
  camera: 220,
  lunge: 160,
  flash: 150,
  fade: 380,
  number: 850,
  flight: 200,
  sweep: 420,
  speech: 3200,
};

/** A longer move is a leap, unless it is a slide in a straight line, as over ice. */
const LONGEST_SLIDE = 3;

/** A slide over more cells takes no longer. */
const LONGEST_SKID = 10;

/** Monsters answer a moment after the hero, so that the two blows can be told apart. */
const ANSWER_MS = 90;

/** However many rules go off in a turn, only this many events are animated. */
const MOST_EVENTS = 60;

export const progress = (start: number, length: number, now: number): number =>
  clamp((now - start) / length, 0, 1);

/** A point that eases toward wherever it was last sent. */
class Glide {
  private from: Point;
  private start = -Infinity;
  /** The way that it last went across. */
  facing = 1;

  constructor(
    private to: Point,
    private length: number,
  ) {
    this.from = to;
  }

  at(now: number): Point {
    const { from, to } = this;
    const rest = (1 - progress(this.start, this.length, now)) ** 2;
    return { x: to.x + (from.x - to.x) * rest, y: to.y + (from.y - to.y) * rest };
  }

  /** It counts as under way a little longer, so that a walk does not stutter between steps. */
  isUnderWay(now: number): boolean {
    return now < this.start + 2 * this.length;
  }

  /** How many cells away a point is along a row or a column; 0 if it is on neither. */
  straightTo(point: Point): number {
    return point.x === this.to.x || point.y === this.to.y ? distance(point, this.to) : 0;
  }

  send({ x, y }: Point, now: number, slides: boolean, length = this.length): void {
    if (x === this.to.x && y === this.to.y) return;
    this.facing = Math.sign(x - this.to.x) || this.facing;
    this.from = slides ? this.at(now) : { x, y };
    this.to = { x, y };
    this.length = length;
    this.start = now;
  }
}

export interface Pose extends Point, Stance {
  isFlashing: boolean;
}

interface Timed {
  start: number;
  length: number;
}

export interface Callout extends Point, Timed {
  text: string;
  color: string;
}

export interface Missile extends Timed {
  from: Point;
  to: Point;
  /** Without one, it is a bolt. */
  item?: Appearance;
}

export interface Speech extends Timed {
  speaker: Witnessed;
  text: string;
}

/** The animations on one floor. */
export class Motion {
  callouts: Callout[] = [];
  fallen: (Witnessed & Timed & { look: Appearance })[] = [];
  missiles: Missile[] = [];
  sweeps: (Timed & { cells: Point[] })[] = [];
  speeches: Speech[] = [];

  private readonly glides = new Map<number, Glide>();
  private readonly blocks = new Map<number, Glide>();
  /** How each creature last looked, for when it is gone. */
  private readonly looks = new Map<number, Appearance>();
  private readonly lunges = new Map<number, Point & Timed>();
  private readonly flashes = new Map<number, number>();
  private focus: Glide | undefined;
  private busyUntil = 0;

  /** When `isReduced`, nothing slides, lunges or flashes, and numbers stand still. */
  constructor(private readonly isReduced: () => boolean) {}

  isBusy(now: number): boolean {
    return now < this.busyUntil;
  }

  /** `bolt` is where something that the hero aimed came down. */
  follow(world: WorldView, events: readonly GameEvent[], now: number, bolt?: Point): void {
    const { hero, floor } = world.state;
    const isLive = ({ start, length }: Timed): boolean => now < start + length;
    this.callouts = this.callouts.filter(isLive);
    this.fallen = this.fallen.filter(isLive);
    this.missiles = this.missiles.filter(isLive);
    this.sweeps = this.sweeps.filter(isLive);
    this.speeches = this.speeches.filter(isLive);
    const hasLeapt = events.some(({ type }) => ['teleported', 'knockedOut'].includes(type));
    for (const creature of [hero, ...floor.creatures]) {
      this.slide(this.glides, creature, now, creature === hero && !hasLeapt);
      this.looks.set(creature.id, world.statsOf(creature).definition);
    }
    for (const fixture of world.terrain.fixtures)
      if (fixture.class === 'block') this.slide(this.blocks, fixture, now);
    if (bolt) this.launch({ x: hero.x, y: hero.y }, bolt, now);
    for (const event of events.slice(-MOST_EVENTS)) this.animate(world, event, now);
  }

  lookAt({ x, y }: Point, now: number): void {
    this.focus ??= new Glide({ x, y }, MS.camera);
    this.focus.send({ x, y }, now, !this.isReduced());
    if (!this.isReduced()) this.keepBusy(now, MS.camera);
  }

  focusAt(now: number): Point {
    return this.focus!.at(now);
  }

  /** Where a creature's feet are, leaving out any lunge. */
  placeOf(id: number, now: number): Point {
    return this.glides.get(id)!.at(now);
  }

  placeOfBlock(block: MapObject, now: number): Point {
    return this.blocks.get(block.id)?.at(now) ?? block;
  }

  poseOf(id: number, now: number): Pose {
    const { x, y } = this.placeOf(id, now);
    const lunge = this.lunges.get(id) ?? { x: 0, y: 0, start: 0, length: 1 };
    const reach = 0.35 * Math.sin(Math.PI * progress(lunge.start, lunge.length, now));
    const sinceHit = now - (this.flashes.get(id) ?? -Infinity);
    const isFlashing = sinceHit >= 0 && sinceHit < MS.flash;
    const glide = this.glides.get(id)!;
    const isLunging = now >= lunge.start && now < lunge.start + 2 * lunge.length;
    if (isLunging) glide.facing = lunge.x || glide.facing;
    const animation = isLunging
      ? 'attack'
      : isFlashing
        ? 'hurt'
        : glide.isUnderWay(now)
          ? 'walk'
          : 'idle';
    const time = this.isReduced() ? 0 : isLunging ? now - lunge.start : now;
    return {
      x: x + lunge.x * reach,
      y: y + lunge.y * reach,
      isFlashing,
      animation,
      time,
      turn: glide.facing,
    };
  }

  private slide(
    glides: Map<number, Glide>,
    { id, x, y }: Point & { id: number },
    now: number,
    maySkid = false,
  ): void {
    const glide = glides.get(id) ?? new Glide({ x, y }, MS.step);
    const isNear = distance(glide.at(now), { x, y }) <= LONGEST_SLIDE;
    const cells = maySkid ? Math.min(glide.straightTo({ x, y }), LONGEST_SKID) : 0;
    const length = MS.step + Math.max(0, cells - 1) * MS.slidePerCell;
    glide.send({ x, y }, now, (isNear || cells > 1) && !this.isReduced(), length);
    if (cells > 1 && !this.isReduced()) this.keepBusy(now, length);
    glides.set(id, glide);
  }

  private launch(from: Point, to: Point, start: number, item?: Appearance): void {
    if (this.isReduced()) return;
    this.missiles.push({ from, to, item, start, length: MS.flight });
    this.keepBusy(start, MS.flight);
  }

  private speak(speaker: Witnessed, text: string, start: number): void {
    const others = this.speeches.filter((speech) => speech.speaker.id !== speaker.id);
    this.speeches = [...others, { speaker, text, start, length: MS.speech }];
    this.keepBusy(start, MS.speech);
  }

  private animate(world: WorldView, event: GameEvent, now: number): void {
    if (event.type === 'threw' && (event.attacker.seen || world.isVisible(event.to)))
      this.launch(event.attacker, event.to, now, world.lookOfItem(event.item.ref));
    if (event.type === 'swept') {
      const cells = event.cells.filter((cell) => world.isVisible(cell));
      this.sweeps.push({ cells, start: now, length: MS.sweep });
      this.keepBusy(now, MS.sweep);
    }
    if (event.type === 'answered') this.speeches = [];
    if (!('target' in event) || !event.target.seen) return;
    const { target } = event;
    const isHero = target.kind === 'hero';
    const start = isHero && 'attacker' in event ? now + ANSWER_MS : now;
    if (event.type === 'shot') this.launch(event.attacker, target, now);
    // A scene, or a talk that waits for an answer, has a box of its own.
    if (event.type === 'said' && world.state.modes.length === 1)
      this.speak(target, event.text, now);
    if (event.type === 'missed') this.callOut(target, '–', '#b9b4c9', start);
    if (event.type === 'woke') this.callOut(target, '!', '#ffd166', start);
    if (event.type === 'healed') this.callOut(target, `+${event.amount}`, '#7fe09a', start);
    if (event.type === 'hit' || event.type === 'hurt') {
      this.callOut(target, `${event.amount}`, isHero ? '#ff6b6b' : '#fff3d6', start);
      if (!this.isReduced()) this.flashes.set(target.id, start);
    }
    if (this.isReduced()) return;
    if ('attacker' in event) {
      const { id, x, y } = event.attacker;
      this.lunges.set(id, {
        x: Math.sign(target.x - x),
        y: Math.sign(target.y - y),
        start,
        length: MS.lunge,
      });
    }
    if (!isHero && ['died', 'teleported', 'vanished'].includes(event.type)) {
      const look = this.looks.get(target.id) ?? world.game.definitionOf(target);
      this.fallen.push({ ...target, look, start, length: MS.fade });
      this.keepBusy(start, MS.fade);
    }
  }

  private callOut({ x, y }: Point, text: string, color: string, start: number): void {
    const together = this.callouts.filter(
      (other) => other.x === x && other.start === start && Math.ceil(other.y) === y,
    );
    const lift = Math.min(0.9, together.length * 0.3);
    this.callouts.push({ x, y: y - lift, text, color, start, length: MS.number });
    this.keepBusy(start, MS.number);
  }

  private keepBusy(start: number, length: number): void {
    this.busyUntil = Math.max(this.busyUntil, start + length);
  }
}
