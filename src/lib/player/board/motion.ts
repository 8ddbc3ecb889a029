// The short animations between one state and the next. Each is a function of the time alone.
import type { GameEvent, Witnessed } from '../../engine/events';
import type { World } from '../../engine/grid/world';
import { distance, type Point } from '../../grid/directions';

const MS = { step: 110, camera: 220, lunge: 160, flash: 150, fade: 380, number: 850 };

/** A longer move is a leap, and is not shown as a slide. */
const LONGEST_SLIDE = 3;

/** Monsters answer a moment after the hero, so that the two blows can be told apart. */
const ANSWER_MS = 90;

/** However many rules go off in a turn, only this many events are animated. */
const MOST_EVENTS = 60;

export const progress = (start: number, length: number, now: number): number =>
  Math.min(1, Math.max(0, (now - start) / length));

/** A point that eases toward wherever it was last sent. */
class Glide {
  private from: Point;
  private start = -Infinity;

  constructor(
    private to: Point,
    private readonly length: number,
  ) {
    this.from = to;
  }

  at(now: number): Point {
    const { from, to } = this;
    const rest = (1 - progress(this.start, this.length, now)) ** 2;
    return { x: to.x + (from.x - to.x) * rest, y: to.y + (from.y - to.y) * rest };
  }

  send({ x, y }: Point, now: number, slides: boolean): void {
    if (x === this.to.x && y === this.to.y) return;
    this.from = slides ? this.at(now) : { x, y };
    this.to = { x, y };
    this.start = now;
  }
}

export interface Pose extends Point {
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

/** The animations on one floor. */
export class Motion {
  callouts: Callout[] = [];
  fallen: (Witnessed & Timed)[] = [];

  private readonly glides = new Map<number, Glide>();
  private readonly lunges = new Map<number, Point & Timed>();
  private readonly flashes = new Map<number, number>();
  private focus: Glide | undefined;
  private busyUntil = 0;

  /** When `isReduced`, nothing slides, lunges or flashes, and numbers stand still. */
  constructor(private readonly isReduced: () => boolean) {}

  isBusy(now: number): boolean {
    return now < this.busyUntil;
  }

  follow({ state }: World, events: readonly GameEvent[], now: number): void {
    const isLive = ({ start, length }: Timed): boolean => now < start + length;
    this.callouts = this.callouts.filter(isLive);
    this.fallen = this.fallen.filter(isLive);
    for (const { id, x, y } of [state.hero, ...state.floor.creatures]) {
      const glide = this.glides.get(id) ?? new Glide({ x, y }, MS.step);
      const isNear = distance(glide.at(now), { x, y }) <= LONGEST_SLIDE;
      glide.send({ x, y }, now, isNear && !this.isReduced());
      this.glides.set(id, glide);
    }
    for (const event of events.slice(-MOST_EVENTS)) this.animate(event, now);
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

  poseOf(id: number, now: number): Pose {
    const { x, y } = this.placeOf(id, now);
    const lunge = this.lunges.get(id) ?? { x: 0, y: 0, start: 0, length: 1 };
    const reach = 0.35 * Math.sin(Math.PI * progress(lunge.start, lunge.length, now));
    const sinceHit = now - (this.flashes.get(id) ?? -Infinity);
    const isFlashing = sinceHit >= 0 && sinceHit < MS.flash;
    return { x: x + lunge.x * reach, y: y + lunge.y * reach, isFlashing };
  }

  private animate(event: GameEvent, now: number): void {
    if (!('target' in event) || !event.target.seen) return;
    const { target } = event;
    const isHero = target.kind === 'hero';
    const start = isHero && 'attacker' in event ? now + ANSWER_MS : now;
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
      this.lunges.set(id, { x: target.x - x, y: target.y - y, start, length: MS.lunge });
    }
    if (!isHero && (event.type === 'died' || event.type === 'teleported')) {
      this.fallen.push({ ...target, start, length: MS.fade });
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
