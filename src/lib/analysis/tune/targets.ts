// What tuning aims at: the shares of heroes who survive some depths, and who win.
import type { Content } from '../../engine';
import { ENDLESS } from '../../model/definitions/game';
import { finishedIn } from '../simulate/rates';
import type { Totals } from '../simulate/totals';
import { percent, wilson, type Interval } from '../statistics';
import { TuneError } from './ranges';

export interface Target {
  /** Left out, it is the win rate. */
  depth?: number;
  share: number;
}

export interface Reached extends Target {
  /** What `share` came to, and its 95% interval. */
  measured: number;
  interval: Interval;
}

const rankOf = ({ depth = Number.MAX_SAFE_INTEGER }: Target): number => depth;

export const nameOfTarget = ({ depth }: Target): string =>
  depth === undefined ? 'win' : `survive depth ${depth}`;

/** From the shallowest to the win. @throws TuneError if no game could meet them all. */
export function inOrder(targets: readonly Target[]): Target[] {
  const sorted = targets.toSorted((a, b) => rankOf(a) - rankOf(b));
  if (sorted.length === 0) throw new TuneError('There is no target to tune to.');
  sorted.reduce((before, target) => {
    if (target.depth === before.depth)
      throw new TuneError(`There are two targets for those who ${nameOfTarget(target)}.`);
    if (target.share > before.share)
      throw new TuneError(
        `${percent(target.share)} cannot ${nameOfTarget(target)} if only ${percent(before.share)} ${nameOfTarget(before)}.`,
      );
    return target;
  });
  return sorted;
}

/** @throws TuneError for a depth that the game does not have. */
export function requireDepths({ levels }: Content, targets: readonly Target[]): void {
  const deepest = levels.reduce(
    (sum, { generator, floors }) =>
      sum + (generator === undefined ? 1 : floors === ENDLESS ? Infinity : Number(floors)),
    0,
  );
  const beyond = targets.find(({ depth = 0 }) => depth > deepest);
  if (beyond)
    throw new TuneError(`There is no depth ${beyond.depth}: the game ends by depth ${deepest}.`);
}

export function measure(target: Target, totals: Totals): Reached {
  const finished = finishedIn(totals);
  const hits =
    target.depth === undefined
      ? totals.wins
      : totals.died.slice(0, target.depth).reduce((left, died) => left - died, finished);
  return { ...target, measured: hits / (finished || 1), interval: wilson(hits, finished) };
}

/**
 * By how much each stretch between two targets lets too many through. Judged by who survives in
 * all, a first floor that is too hard would make every later one seem so as well.
 */
export function missesOf(reached: readonly Reached[]): number[] {
  return reached.map(({ share, measured }, index) => {
    const before = reached[index - 1] ?? { share: 1, measured: 1 };
    return before.measured === 0 ? 0 : (measured / before.measured) * before.share - share;
  });
}
