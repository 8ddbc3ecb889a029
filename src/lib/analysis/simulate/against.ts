// One game set against another on the same seeds: what `simulate --against` adds to a report.
import type { Content } from '../../engine';
import type { Interval } from '../statistics';
import { meanScore, measureOf, SCORES, shiftBetween, type Measure } from './compare';
import { canBotsPlay } from './rates';
import type { Run } from './run';

export type SeededEnding = Pick<Run, 'seed' | 'outcome' | 'depth'>;

export interface Against {
  /** The other game's. */
  winRate: number;
  stuck: number;
  /** False if so many runs of either game got stuck that `change` means nothing. */
  canBotsPlay: boolean;
  measure: Measure;
  /** This game's measure less the other's, and its 95% interval. */
  change: number;
  interval: Interval;
  isBeyondNoise: boolean;
  /** How many seeds ended otherwise, and those that this game does better and worse on. */
  flipped: number;
  betterSeeds: number[];
  worseSeeds: number[];
}

const countsOf = (runs: readonly SeededEnding[]) => ({
  runs: runs.length,
  stuck: runs.filter(({ outcome }) => outcome === 'stuck').length,
});

/** Both lists are in the order of their seeds, and start at the same one. */
export function against(
  content: Content,
  ours: readonly SeededEnding[],
  theirs: readonly SeededEnding[],
): Against {
  const measure = measureOf(content, [...ours, ...theirs]);
  const shift = shiftBetween(theirs, ours, SCORES[measure]);
  const seedsAt = (places: number[]): number[] => places.flatMap((at) => ours[at]?.seed ?? []);
  const isPlayed = canBotsPlay(countsOf(ours)) && canBotsPlay(countsOf(theirs));
  return {
    winRate: meanScore(theirs, SCORES.winRate),
    stuck: countsOf(theirs).stuck,
    canBotsPlay: isPlayed,
    measure,
    change: shift.change,
    interval: shift.interval,
    isBeyondNoise: isPlayed && shift.isBeyondNoise,
    flipped: shift.gained.length + shift.lost.length,
    betterSeeds: seedsAt(shift.gained),
    worseSeeds: seedsAt(shift.lost),
  };
}

/** One or two words, to stand before the figures. */
export const verdictOn = ({ change, isBeyondNoise }: Against): string =>
  isBeyondNoise ? (change < 0 ? 'Harder' : 'Easier') : 'Within noise';
