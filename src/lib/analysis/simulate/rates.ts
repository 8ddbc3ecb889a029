// What totals come to. A stuck run says nothing of how hard a game is, so no rate counts it.
import { counted } from '../../text/grammar';
import { wilson, type Interval } from '../statistics';
import type { Totals } from './totals';

type Ends = Pick<Totals, 'runs' | 'wins' | 'stuck'>;

/** With more than this share stuck, the rest are no fair sample. */
const MOST_STUCK = 0.2;

export const finishedIn = ({ runs, stuck }: Ends): number => runs - stuck;

export const winRateOf = (totals: Ends): number => totals.wins / (finishedIn(totals) || 1);

export const intervalOf = (totals: Ends): Interval => wilson(totals.wins, finishedIn(totals));

export const canBotsPlay = ({ runs, stuck }: Pick<Ends, 'runs' | 'stuck'>): boolean =>
  stuck <= MOST_STUCK * runs;

/** By depth from 1, the shares of the finished runs that got there, and that died there. */
export function survivalOf(totals: Totals): { depth: number; reached: number; died: number }[] {
  const finished = finishedIn(totals);
  let { stuck } = totals;
  return totals.reached.flatMap((count, index) => {
    const reached = count - stuck;
    stuck -= totals.stalled[index] ?? 0;
    if (reached <= 0) return [];
    return {
      depth: index + 1,
      reached: reached / finished,
      died: (totals.died[index] ?? 0) / finished,
    };
  });
}

/** A key of `stalls`, in words. */
export function describeStall(key: string): string {
  const [, level, first, second] = /^(.*?) (\d+)(?: (\d+))?$/.exec(key) ?? [];
  if (level === undefined) return key;
  return second === undefined
    ? `on floor ${first} of ${level}`
    : `in ${level} at ${first}, ${second}`;
}

/** How many runs got stuck, and where most did. */
export function describeStuck({ runs, stuck, stalls }: Totals): string {
  const [most, ...rest] = Object.keys(stalls);
  const where =
    most === undefined ? '' : `, ${rest.length > 0 ? 'most often ' : ''}${describeStall(most)}`;
  return `${stuck} of ${counted(runs, 'run')} got stuck${where}.`;
}
