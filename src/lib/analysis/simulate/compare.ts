// How a change to a game moved its bots' luck, judged on the same seeds before and after.
import { isBeyondNoise } from '../statistics';
import type { Run } from './run';

/** What a run is worth: whether it was won or, in a game with no end, how deep it went. */
export type Score = (run: Run) => number;

export const byWin: Score = ({ outcome }) => Number(outcome === 'won');
export const byDepth: Score = ({ depth }) => depth;

export const meanScore = (runs: readonly Run[], score: Score): number =>
  runs.reduce((sum, run) => sum + score(run), 0) / (runs.length || 1);

export interface Shift {
  /** How many seeds both have played. */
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
  const runs = Math.min(before.length, after.length);
  const old = before.slice(0, runs);
  const now = after.slice(0, runs);
  const changes = now.map((run, index) => score(run) - score(old[index]!));
  const gained = changes.filter((change) => change > 0).length;
  const lost = changes.filter((change) => change < 0).length;
  return {
    runs,
    before: meanScore(old, score),
    after: meanScore(now, score),
    gained,
    lost,
    isBeyondNoise: isBeyondNoise(gained, lost),
  };
}
