// A search for values that meet some targets, when each try is dear. It knows nothing of games.
import { clamp } from '../../model/decimal';

export interface Axis {
  low: number;
  high: number;
  step: number;
  /** Of two answers that are as good, the one nearer to this is taken. */
  start: number;
}

/** For each target, how far the values overshoot it: below 0 if they fall short, and 0 if they meet it. */
export type Judge = (values: number[]) => Promise<number[] | undefined>;

export interface Trial {
  values: number[];
  /** Missing if these values cannot be used. */
  misses: number[] | undefined;
  cost: number;
}

const MOST_ROUNDS = 5;

/** With more axes than this, the corners are too many to try them all. */
const FEW_AXES = 4;

const snap = ({ low, high, step }: Axis, value: number): number =>
  clamp(Number((Math.round(value / step) * step).toFixed(6)), low, high);

class Search {
  best: Trial | undefined;
  private readonly tried = new Map<string, Trial>();

  constructor(
    private readonly axes: readonly Axis[],
    private readonly judge: Judge,
  ) {}

  private get isDone(): boolean {
    return this.best?.cost === 0;
  }

  async run(): Promise<void> {
    const start = await this.visit(this.axes.map(({ start }) => start));
    if (!start.misses) await this.visitAll(this.spreadAround(start));
    for (let round = 0, from; round < MOST_ROUNDS && !this.isDone && this.best !== from; round++)
      await this.improve((from = this.best!));
  }

  /** Finds values on the far side of the target that is missed by most, and closes in from both sides. */
  private async improve(from: Trial): Promise<void> {
    const sizes = from.misses!.map(Math.abs);
    const aim = sizes.indexOf(Math.max(...sizes));
    const left = ({ misses }: Trial): number =>
      misses ? misses[aim]! / from.misses![aim]! : Infinity;
    const isAcross = (trial: Trial): boolean => left(trial) <= 0;

    const ends: Trial[] = [];
    for (const [index, { low, high }] of this.axes.entries()) {
      const both = await this.visitAll([low, high].map((end) => from.values.with(index, end)));
      ends.push([from, ...both].reduce((a, b) => (left(b) < left(a) ? b : a)));
    }
    // Moving every value a little changes the game less than moving one a lot.
    const together = await this.visit(ends.map(({ values }, index) => values[index]!));
    let across = [together, ...ends].filter(isAcross);
    if (across.length === 0)
      across = (await this.visitAll(this.spreadAround(from))).filter(isAcross);
    for (const far of across) {
      await this.closeIn(from, far, left);
      if (this.isDone) return;
    }
    if (across.length > 0) await this.nudge(this.best!);
  }

  private async closeIn(near: Trial, far: Trial, left: (trial: Trial) => number): Promise<void> {
    for (;;) {
      const between = (share: number): number[] =>
        near.values.map((value, index) =>
          snap(this.axes[index]!, value + share * (far.values[index]! - value)),
        );
      const guess = left(far) < 0 ? clamp(left(near) / (left(near) - left(far)), 0.25, 0.75) : 0.5;
      const values = [guess, 0.5]
        .map(between)
        .find((point) => [near, far].every((end) => end.values.join() !== point.join()));
      if (!values) return;
      const middle = await this.visit(values);
      if (middle.cost === 0) return;
      if (left(middle) > 0 && middle.misses) near = middle;
      else far = middle;
    }
  }

  private async nudge({ values }: Trial): Promise<void> {
    for (const [index, { step }] of this.axes.entries()) {
      for (const change of [-step, step])
        if (!this.isDone) await this.visit(values.with(index, values[index]! + change));
    }
  }

  /** For when no one end helps: the corners, and the quarters of each range. */
  private spreadAround({ values }: Trial): number[][] {
    const { axes } = this;
    const corners =
      axes.length > FEW_AXES
        ? [axes.map(({ low }) => low), axes.map(({ high }) => high)]
        : axes.reduce<number[][]>(
            (all, { low, high }) =>
              all.flatMap((one) => [
                [...one, low],
                [...one, high],
              ]),
            [[]],
          );
    const quarters = axes.flatMap(({ low, high }, index) =>
      [0.25, 0.5, 0.75].map((share) => values.with(index, low + share * (high - low))),
    );
    return [...corners, ...quarters];
  }

  private async visitAll(points: number[][]): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (const point of points) trials.push(await this.visit(point));
    return trials;
  }

  private async visit(point: number[]): Promise<Trial> {
    const values = point.map((value, index) => snap(this.axes[index]!, value));
    const known = this.tried.get(values.join());
    if (known) return known;
    const misses = await this.judge(values);
    const trial = {
      values,
      misses,
      cost: misses?.reduce((sum, miss) => sum + Math.abs(miss), 0) ?? Infinity,
    };
    this.tried.set(values.join(), trial);
    const { best } = this;
    if (
      misses &&
      (!best || (trial.cost - best.cost || this.strayOf(trial) - this.strayOf(best)) < 0)
    )
      this.best = trial;
    return trial;
  }

  private strayOf({ values }: Trial): number {
    return this.axes.reduce(
      (sum, { low, high, start }, index) =>
        sum + Math.abs(values[index]! - start) / (high - low || 1),
      0,
    );
  }
}

/** The values that came closest. Nothing if none that were tried can be used. */
export async function searchValues(
  axes: readonly Axis[],
  judge: Judge,
): Promise<Trial | undefined> {
  const search = new Search(axes, judge);
  await search.run();
  return search.best;
}
