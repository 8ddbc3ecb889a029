// How a change to a game moved its bots' luck, judged on the same seeds before and after.
import { isBeyondNoise } from '../statistics';
import type { Run } from './run';

/** What a run is worth: whether it was won or, in a game with no end, how deep it went. */
export type Score = (run: Run) => number;

export const byWin: Score = ({ outcome }) => Number(outcome === 'won');
export const byDepth: Score = ({ depth }) => depth;

const isFinished = ({ outcome }: Run): boolean => outcome !== 'stuck';

export function meanScore(runs: readonly Run[], score: Score): number {
  const finished = runs.filter(isFinished);
  return finished.reduce((sum, run) => sum + score(run), 0) / (finished.length || 1);
}

export interface Shift {
  /** How many seeds both have played, with neither getting stuck. */
  runs: number;
  /** Mean scores on those. */
  before: number;
  after: number;
  /** The seeds that went better, and worse. */
  gained: number;
  lost: number;
  isBeyondNoise: boolean;
}

/** Both lists start at the same seed. */
export function shiftBetween(before: readonly Run[], after: readonly Run[], score: Score): Shift {
  const pairs = before.flatMap((old, index) => {
    const now = after[index];
    return now && isFinished(old) && isFinished(now) ? { old, now } : [];
  });
  const changes = pairs.map(({ old, now }) => score(now) - score(old));
  const gained = changes.filter((change) => change > 0).length;
  const lost = changes.filter((change) => change < 0).length;
  return {
    runs: pairs.length,
    before: meanScore(
      pairs.map(({ old }) => old),
      score,
    ),
    after: meanScore(
      pairs.map(({ now }) => now),
      score,
    ),
    gained,
    lost,
    isBeyondNoise: isBeyondNoise(gained, lost),
  };
}
