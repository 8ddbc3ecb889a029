import type { Point } from '../../grid/directions';
import { clamp } from '../../model/decimal';
import { centeredOn, type Camera, type Size } from '../../render/camera';

/** The least that a screen shows, in cells. */
const VIEW = { width: 11, height: 11 };

/** The camera closes about two thirds of a gap in this time. It is slower upright, so that jumps do not shake it. */
const LAG_MS = { x: 170, y: 320 };

/** How far it looks ahead of the hero and above its feet, and how far it may ever trail. */
const AHEAD = 1;
const ABOVE = 2;
const LEASH = 3;

/** Follows a point smoothly, and shows nothing beyond the map if it can help it. */
export class FollowCamera {
  private focus: (Point & { time: number }) | undefined;

  /** The next picture starts at the hero. */
  cut(): void {
    this.focus = undefined;
  }

  follow(canvas: Size, map: Size, hero: Point & { turn?: number }, now: number): Camera {
    const usual = Math.min(canvas.width / VIEW.width, canvas.height / VIEW.height);
    const filling = Math.max(canvas.width / map.width, canvas.height / map.height);
    const scale = Math.max(1, Math.ceil(clamp(filling, usual, 2 * usual)));
    const wanted = { x: hero.x + AHEAD * (hero.turn ?? 0), y: hero.y - ABOVE };
    const before = this.focus ?? { ...wanted, time: now };
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const gap = (before[axis] - wanted[axis]) * Math.exp((before.time - now) / LAG_MS[axis]);
      const half = canvas[side] / scale / 2;
      return 2 * half >= map[side]
        ? map[side] / 2
        : clamp(wanted[axis] + clamp(gap, -LEASH, LEASH), half, map[side] - half);
    };
    this.focus = { x: along('x', 'width'), y: along('y', 'height'), time: now };
    return centeredOn(canvas, scale, this.focus.x, this.focus.y);
  }
}
