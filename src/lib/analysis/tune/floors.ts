// A generator's parameters that give floors with wanted measures, by the same search as a win rate.
import type { Measure, Measures } from '../floors/measures';
import { seedsFrom } from '../floors/sampling';
import { summarize, type Summary } from '../statistics';
import { searchValues, type Axis } from './search';

export interface Goal {
  measure: Measure;
  min?: number;
  max?: number;
}

export interface Fitted {
  values: number[];
  /** From seeds that the search did not use. A goal is met if the middle floor meets it. */
  goals: (Summary & { goal: Goal; share: number; isMet: boolean })[];
  /** Of the floors, those that meet every goal. */
  share: number;
  isMet: boolean;
}

/** Nothing if floors cannot be made with these values. */
export type FloorStatistics = (
  values: number[],
  seeds: number[],
) => Promise<Measures[] | undefined>;

export const FLOORS = { aTry: 100, toConfirm: 500 };

const holds = ({ min = -Infinity, max = Infinity }: Goal, value: number): boolean =>
  min <= value && value <= max;

/** Misses smaller than this share of a bound count as none. */
const SLACK = 0.03;

/** 0 when the middle 80% of the floors lie within the goal, or stick out alike on both sides. */
function missOf(goal: Goal, floors: Measures[]): number {
  const { min = -Infinity, max = Infinity } = goal;
  const { low, median, high } = summarize(floors.map((floor) => floor[goal.measure]));
  const beyond = (from: number, to: number): number =>
    Math.max(0, to - max) - Math.max(0, min - from);
  const scale = Math.max(1, goal.min ?? 0, goal.max ?? 0);
  const miss =
    (holds(goal, median) ? beyond(low, high) / 4 : beyond(median, median) + beyond(low, high) / 4) /
    scale;
  return holds(goal, median) && Math.abs(miss) < SLACK / 4 ? 0 : miss;
}

export async function fitFloors(
  axes: readonly Axis[],
  goals: readonly Goal[],
  statistics: FloorStatistics,
): Promise<Fitted | undefined> {
  const best = await searchValues(axes, async (values) => {
    const floors = await statistics(values, seedsFrom(1, FLOORS.aTry));
    return floors && goals.map((goal) => missOf(goal, floors));
  });
  const floors =
    best && (await statistics(best.values, seedsFrom(1 + FLOORS.aTry, FLOORS.toConfirm)));
  if (!floors) return undefined;
  const shareMeeting = (some: readonly Goal[]): number =>
    floors.filter((floor) => some.every((goal) => holds(goal, floor[goal.measure]))).length /
    floors.length;
  const results = goals.map((goal) => {
    const summary = summarize(floors.map((floor) => floor[goal.measure]));
    return { ...summary, goal, share: shareMeeting([goal]), isMet: holds(goal, summary.median) };
  });
  return {
    values: best.values,
    goals: results,
    share: shareMeeting(goals),
    isMet: results.every(({ isMet }) => isMet),
  };
}
