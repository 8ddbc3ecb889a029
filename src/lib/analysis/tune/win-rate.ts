// Values that give a wanted win rate or survival by depth, found on some seeds and confirmed on others.
import { resolveContent, type Content } from '../../engine';
import type { Override } from '../../model/bundle';
import { defaultDifficulty } from '../../model/resolve';
import { canBotsPlay, describeStuck, intervalOf, winRateOf } from '../simulate/rates';
import type { Batch, Setup } from '../simulate/run';
import { addTotals, NO_TOTALS, type Totals } from '../simulate/totals';
import type { Interval } from '../statistics';
import { axisOf, overrideOf, TuneError, withOverrides, type TuningRange } from './ranges';
import { searchValues } from './search';
import { inOrder, measure, missesOf, requireDepths, type Reached, type Target } from './targets';

export const USUAL_TOLERANCE = 0.05;

export interface Wish extends Setup {
  ranges: TuningRange[];
  targets: Target[];
  /** How far off a target still counts as meeting it. */
  tolerance?: number;
  seed?: number;
  /** What a try near the target gets. Left out, short games get more than long ones. */
  runs?: number;
}

export interface Tuned {
  /** In the order of the ranges. */
  values: number[];
  /** The same, as a difficulty would write them. */
  overrides: Override[];
  difficulty: string;
  /** These are from seeds that the search did not use. */
  winRate: number;
  interval: Interval;
  targets: Reached[];
  runs: number;
  firstSeed: number;
  isMet: boolean;
}

export interface Progress {
  overrides: Override[];
  /** So far. */
  totals: Totals;
  isConfirming: boolean;
}

export interface Helpers {
  play: (batch: Batch) => Promise<Totals>;
  /** Why the game cannot be played with these, if it cannot. */
  faultWith?: (overrides: Override[]) => string | undefined;
  onprogress?: (progress: Progress) => void;
}

/** A try starts with this many runs, and doubles them for as long as it might be on target. */
const FIRST_RUNS = 25;
const CURVE_RUNS = 200;

const RUNS = { least: 400, most: 3200, turns: 1_000_000 };

/** A turn in a side view is this many steps of the engine. */
const SIDE_TURN = 60;

/** The search aims closer than the tolerance, since other seeds will come out a little differently. */
const AIM = 0.3;
const CURVE_AIM = 0.5;

/** If fresh seeds do not bear a find out, it is sought again with twice the runs, up to this many times as many. */
const MOST_EFFORT = 4;

const stuckFault = (totals: Totals): string => `Bots cannot play it: ${describeStuck(totals)}`;

class Tuner {
  private readonly content: Content;
  private readonly difficulty: string;
  private readonly tolerance: number;
  private readonly targets: Target[];
  private fault: string | undefined;

  constructor(
    private readonly wish: Wish,
    private readonly helpers: Helpers,
  ) {
    this.content = resolveContent(wish.bundle, wish.choices);
    this.difficulty = wish.choices?.difficulty ?? defaultDifficulty(wish.bundle);
    this.targets = inOrder(wish.targets);
    if (!wish.ranges.some(({ path }) => path.startsWith('levels.')))
      requireDepths(this.content, this.targets);
    this.tolerance = wish.tolerance ?? USUAL_TOLERANCE;
  }

  async run(): Promise<Tuned> {
    const { wish, difficulty, tolerance } = this;
    let axes = wish.ranges.map((tuningRange) => axisOf(this.content, difficulty, tuningRange));
    for (let effort = 1; ; effort *= 2) {
      const best = await searchValues(axes, (values) => this.judge(values, effort));
      if (!best)
        throw new TuneError(`The game cannot be played with values in these ranges. ${this.fault}`);
      const overrides = this.overridesOf(best.values);
      const firstSeed = (wish.seed ?? 1) + effort * (wish.runs ?? RUNS.most);
      const fresh = await this.sample(overrides, effort, firstSeed);
      if (!canBotsPlay(fresh)) throw new TuneError(stuckFault(fresh));
      const winRate = winRateOf(fresh);
      const interval = intervalOf(fresh);
      const targets = this.reached(fresh);
      const isMet = targets.every((one) => Math.abs(one.measured - one.share) <= tolerance + 1e-9);
      if (isMet || best.cost > tolerance * targets.length || effort === MOST_EFFORT)
        return {
          values: best.values,
          overrides,
          difficulty,
          winRate,
          interval,
          targets,
          runs: fresh.runs,
          firstSeed,
          isMet,
        };
      axes = axes.map((axis, index) => ({ ...axis, start: best.values[index]! }));
    }
  }

  private overridesOf(values: number[]): Override[] {
    return this.wish.ranges.map((tuningRange, index) =>
      overrideOf(this.content, tuningRange, values[index]!),
    );
  }

  private async judge(values: number[], effort: number): Promise<number[] | undefined> {
    const overrides = this.overridesOf(values);
    const fault = this.helpers.faultWith?.(overrides);
    this.fault ??= fault;
    if (fault !== undefined) return undefined;
    const totals = await this.sample(overrides, effort);
    if (!canBotsPlay(totals)) return void (this.fault ??= stuckFault(totals));
    const reached = this.reached(totals);
    // No values bring every point of a curve as near as they can bring one.
    const aim = (reached.length > 1 ? CURVE_AIM : AIM) * this.tolerance;
    const isNear = reached.every(({ measured, share }) => Math.abs(measured - share) <= aim);
    return missesOf(reached).map((miss) => (isNear || this.isSurelyMet(totals) ? 0 : miss));
  }

  private reached(totals: Totals): Reached[] {
    return this.targets.map((target) => measure(target, totals));
  }

  private fullRuns({ runs, turns }: Totals): number {
    const turnsEach = (turns / runs) * (this.content.movement === 'side' ? SIDE_TURN : 1);
    // Rates near 0 or 1 scatter less than those near a half, and so need fewer runs.
    const scatter = Math.max(...this.targets.map(({ share }) => 4 * share * (1 - share)));
    const wanted = Math.min(RUNS.turns / turnsEach, RUNS.most * scatter);
    return this.wish.runs ?? Math.max(RUNS.least, 100 * Math.round(wanted / 100));
  }

  private isSurelyMet(totals: Totals): boolean {
    return this.reached(totals).every(({ interval, share }) =>
      interval.every((end) => Math.abs(end - share) <= this.tolerance),
    );
  }

  /** A try that is off at one point of a curve must still tell how it does at the others. */
  private mayBeOnTarget(totals: Totals): boolean {
    const slack = AIM * this.tolerance;
    const isInDoubt = ({ interval: [low, high], share }: Reached): boolean =>
      low - slack <= share && share <= high + slack;
    const least = this.targets.length > 1 ? CURVE_RUNS : 0;
    return totals.runs < least || this.reached(totals).every(isInDoubt);
  }

  /** With `freshSeed` it confirms, and so does not stop early. */
  private async sample(overrides: Override[], effort: number, freshSeed?: number): Promise<Totals> {
    const {
      wish: { bundle, choices, bot, turnCap, seed = 1, runs: given },
      difficulty,
      helpers,
    } = this;
    const setup = {
      bundle: withOverrides(bundle, difficulty, overrides),
      choices: { ...choices, difficulty },
      bot,
      turnCap,
    };
    const isConfirming = freshSeed !== undefined;
    let totals = NO_TOTALS;
    let goal = given ?? RUNS.least;
    const isOpen = (): boolean =>
      canBotsPlay(totals) && this.mayBeOnTarget(totals) && !this.isSurelyMet(totals);
    while (totals.runs < goal && (isConfirming || isOpen())) {
      const runs = Math.min(Math.max(FIRST_RUNS, totals.runs), goal - totals.runs);
      totals = addTotals([
        totals,
        await helpers.play({ ...setup, seed: (freshSeed ?? seed) + totals.runs, runs }),
      ]);
      if (totals.runs === runs) goal = effort * this.fullRuns(totals);
      helpers.onprogress?.({ overrides, totals, isConfirming });
    }
    return totals;
  }
}

/** @throws TuneError */
export async function tuneWinRate(wish: Wish, helpers: Helpers): Promise<Tuned> {
  const paths = wish.ranges.map(({ path }) => path);
  const twice = paths.find((path, index) => paths.indexOf(path) < index);
  if (twice) throw new TuneError(`"${twice}" is given two ranges.`);
  return new Tuner(wish, helpers).run();
}
