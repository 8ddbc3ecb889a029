import { distance, isAt, type Point } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import { Sight } from '../../grid/sight';

/** Who can see what on one terrain. Sight is symmetric, so one look from the hero answers for all. */
export class Vision {
  private readonly near: Sight;
  private readonly far: Sight;
  private readonly elsewhere: Sight;
  private farRange = 0;

  constructor(
    private readonly opaque: Grid,
    private readonly hero: Point,
    private readonly memory: Uint8Array,
    private readonly hasFog: boolean,
  ) {
    this.near = new Sight(opaque);
    this.far = new Sight(opaque);
    this.elsewhere = new Sight(opaque);
    if (!hasFog) memory.fill(1);
  }

  /** Brings the hero's sight and memory up to date. It costs nothing if nothing has changed. */
  look(range: number): Sight {
    return this.near.lookFrom(this.hero, range, this.memory);
  }

  isVisible(at: Point, range: number): boolean {
    if (!this.opaque.contains(at.x, at.y)) return false;
    if (!this.hasFog) return true;
    return (
      Sight.isLit(at.x - this.hero.x, at.y - this.hero.y, range) &&
      this.look(range).reaches(this.opaque.cellAt(at))
    );
  }

  sees(from: Point, to: Point, range: number, heroRange: number): boolean {
    const steps = distance(from, to);
    if (steps > range) return false;
    if (!isAt(from, this.hero) && !isAt(to, this.hero)) {
      return this.elsewhere.lookFrom(from, range).reaches(this.opaque.cellAt(to));
    }
    const cell = this.opaque.cellAt(isAt(from, this.hero) ? to : from);
    if (steps <= heroRange) return this.look(heroRange).reaches(cell);
    this.farRange = Math.max(this.farRange, range);
    return this.far.lookFrom(this.hero, this.farRange).reaches(cell);
  }
}
