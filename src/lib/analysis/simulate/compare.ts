// How a change to a game moved its bots' luck, judged on the same seeds before and after.
import type { Content } from '../../engine';
import { clamp } from '../../model/decimal';
import { ENDLESS } from '../../model/definitions/game';
import { beyondNoise, chanceOfNoise, pairedInterval, type Interval } from '../statistics';
import type { Ending } from './run';

/** What a run is worth: whether it was won or, in a game with no end, how deep it went. */
export type Score = (run: Ending) => number;

export const byWin: Score = ({ outcome }) => Number(outcome === 'won');
export const byDepth: Score = ({ depth }) => depth;

/** A game with no end is judged by the depth that is reached. */
export type Measure = 'winRate' | 'depth';

export const measureOf = ({ levels }: Content, runs: readonly Ending[]): Measure =>
  levels.some(({ floors }) => floors === ENDLESS) && runs.every((run) => byWin(run) === 0)
    ? 'depth'
    : 'winRate';

export const SCORES = { winRate: byWin, depth: byDepth };

const isFinished = ({ outcome }: Ending): boolean => outcome !== 'stuck';

export function meanScore(runs: readonly Ending[], score: Score): number {
  const finished = runs.filter(isFinished);
  return finished.reduce((sum, run) => sum + score(run), 0) / (finished.length || 1);
}

export interface Shift {
  /** How many seeds both have played, with neither getting stuck. */
  runs: number;
  /** Mean scores, each over its own runs that did not get stuck. */
  before: number;
  after: number;
  /** `after` less `before`, and its 95% interval. */
  change: number;
  interval: Interval;
  /** The places in the lists of the runs that went better, and worse. */
  gained: number[];
  lost: number[];
  isBeyondNoise: boolean;
}

/** Both lists start at the same seed. What only the longer has played is left out. */
export function shiftBetween(
  earlier: readonly Ending[],
  later: readonly Ending[],
  score: Score,
): Shift {
  const [olds, news] = [earlier.slice(0, later.length), later.slice(0, earlier.length)];
  const pairs = olds.flatMap((old, index) => {
    const now = news[index];
    return now && isFinished(old) && isFinished(now) ? { index, by: score(now) - score(old) } : [];
  });
  const gained = pairs.filter(({ by }) => by > 0).map(({ index }) => index);
  const lost = pairs.filter(({ by }) => by < 0).map(({ index }) => index);
  const [before, after] = [meanScore(olds, score), meanScore(news, score)];
  const change = after - before;
  const most = score === byWin ? 1 : Infinity;
  const [low, high] = pairedInterval(pairs.map(({ by }) => by));
  const [isBeyondNoise = false] = beyondNoise([chanceOfNoise(gained.length, lost.length)]);
  return {
    runs: pairs.length,
    before,
    after,
    change,
    // Runs that got stuck on one side only can take the change past what the pairs tell.
    interval: [clamp(low, -most, change), clamp(high, change, most)],
    gained,
    lost,
    isBeyondNoise,
  };
}
