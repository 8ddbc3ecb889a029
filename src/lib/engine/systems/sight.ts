import { distance, isAt, type Point } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import { Sight } from '../../grid/sight';
import { memoizeOne } from '../../model/memoize';

/** Each looks again only when asked from another place, so all the forks of a state can share them. */
const sightsOn = memoizeOne((opaque: Grid) => ({
  near: new Sight(opaque),
  far: new Sight(opaque),
  elsewhere: new Sight(opaque),
  farRange: 0,
}));

/** Who can see what on one terrain. Sight is symmetric, so one look from the hero answers for all. */
export class Vision {
  private readonly sights: ReturnType<typeof sightsOn>;
  /** The last look whose cells were marked in `seen`. */
  private markedCell = -1;
  private markedRange = -1;

  /** `earlier` is the vision that has marked `seen` so far, if there is one. */
  constructor(
    private readonly opaque: Grid,
    private readonly hero: Point,
    private readonly seen: Uint8Array,
    private readonly hasFog: boolean,
    earlier?: Vision,
  ) {
    const isSame = earlier?.opaque === opaque;
    this.sights = isSame ? earlier.sights : sightsOn(opaque);
    if (isSame) {
      this.markedCell = earlier.markedCell;
      this.markedRange = earlier.markedRange;
    }
    if (!hasFog && !earlier) seen.fill(1);
  }

  /** Marks what the hero sees as seen. It costs nothing if nothing has changed. */
  look(range: number): void {
    const cell = this.opaque.cellAt(this.hero);
    if (!this.hasFog || (cell === this.markedCell && range === this.markedRange)) return;
    this.markedCell = cell;
    this.markedRange = range;
    this.sights.near.lookFrom(this.hero, range, this.seen);
  }

  isVisible(at: Point, range: number): boolean {
    if (!this.opaque.contains(at.x, at.y)) return false;
    if (!this.hasFog) return true;
    return (
      Sight.isLit(at.x - this.hero.x, at.y - this.hero.y, range) &&
      this.heroSight(range).reaches(this.opaque.cellAt(at))
    );
  }

  sees(from: Point, to: Point, range: number, heroRange: number): boolean {
    const { sights, hero, opaque } = this;
    const steps = distance(from, to);
    if (steps > range) return false;
    if (!isAt(from, hero) && !isAt(to, hero))
      return sights.elsewhere.lookFrom(from, range).reaches(opaque.cellAt(to));
    const cell = opaque.cellAt(isAt(from, hero) ? to : from);
    if (steps <= heroRange) return this.heroSight(heroRange).reaches(cell);
    sights.farRange = Math.max(sights.farRange, range);
    return sights.far.lookFrom(hero, sights.farRange).reaches(cell);
  }

  private heroSight(range: number): Sight {
    this.look(range);
    return this.sights.near.lookFrom(this.hero, range);
  }
}
