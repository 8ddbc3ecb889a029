// Counts over many runs. All are whole numbers, so they add up to the same in any order.
import { addLedgers, type LedgerRow } from './ledger';
import { playRun, type Batch, type Run } from './run';

type Counts = Record<string, number>;

/** Both ends are included. */
type SeedRange = [first: number, last: number];

export interface Totals {
  seeds: SeedRange[];
  runs: number;
  wins: number;
  stuck: number;
  turns: number;
  /** How many of `turns` were in stuck runs. */
  stuckTurns: number;
  /** By depth from 1, the runs that got there, and those that died there. */
  reached: number[];
  died: number[];
  /** The same, for those that got stuck there. */
  stalled: number[];
  /** By the path of what dealt the last blow. */
  killers: Counts;
  /** By "level x y", on drawn maps. */
  deaths: Counts;
  /** Where runs got stuck: by "level x y" on drawn maps, and by "level floor" on generated ones. */
  stalls: Counts;
  /** For each sample in time, the runs that were still going, and their hit points together. */
  going: number[];
  health: number[];
  /** By the item's path, the runs in which the hero had it, and put it to use. */
  had: Counts;
  used: Counts;
  ledger: LedgerRow[];
  stuckSeeds: number[];
}

export const NO_TOTALS: Totals = {
  seeds: [],
  runs: 0,
  wins: 0,
  stuck: 0,
  turns: 0,
  stuckTurns: 0,
  reached: [],
  died: [],
  stalled: [],
  killers: {},
  deaths: {},
  stalls: {},
  going: [],
  health: [],
  had: {},
  used: {},
  ledger: [],
  stuckSeeds: [],
};

const once = (keys: string[]): Counts => Object.fromEntries(keys.map((key) => [key, 1]));

function totalsOfRun(run: Run): Totals {
  const { seed, outcome, turns, depth, place, killer, health } = run;
  const isDead = outcome === 'dead';
  const isStuck = outcome === 'stuck';
  const where = `${place.level} ${run.isOnMap ? `${place.x} ${place.y}` : place.floor}`;
  const reached = Array<number>(depth).fill(1);
  return {
    seeds: [[seed, seed]],
    runs: 1,
    wins: Number(outcome === 'won'),
    stuck: Number(isStuck),
    turns,
    stuckTurns: isStuck ? turns : 0,
    reached,
    died: reached.map((_, index) => Number(isDead && index === depth - 1)),
    stalled: reached.map((_, index) => Number(isStuck && index === depth - 1)),
    killers: once(killer === undefined ? [] : [killer]),
    deaths: once(isDead && run.isOnMap ? [where] : []),
    stalls: once(isStuck ? [where] : []),
    going: health.map(() => 1),
    health,
    had: once(run.had.map((item) => `items.${item}`)),
    used: once(run.used.map((item) => `items.${item}`)),
    ledger: run.ledger,
    stuckSeeds: isStuck ? [seed] : [],
  };
}

function addLists(lists: number[][]): number[] {
  const sums: number[] = [];
  for (const list of lists)
    list.forEach((value, index) => (sums[index] = (sums[index] ?? 0) + value));
  return sums;
}

/** The largest come first. */
function addCounts(all: Counts[]): Counts {
  const sums = new Map<string, number>();
  for (const counts of all)
    for (const [key, count] of Object.entries(counts)) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries([...sums].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
}

/** Its message is for the user. */
export class MergeError extends Error {}

function joinRanges(ranges: SeedRange[]): SeedRange[] {
  const joined: SeedRange[] = [];
  for (const [first, last] of ranges.sort(([a], [b]) => a - b)) {
    const before = joined.at(-1);
    if (before && first <= before[1]) throw new MergeError(`Seed ${first} would be counted twice.`);
    if (before?.[1] === first - 1) before[1] = last;
    else joined.push([first, last]);
  }
  return joined;
}

/** @throws MergeError if two of them share a seed. */
export function addTotals(parts: readonly Totals[]): Totals {
  const each = <K extends keyof Totals>(key: K): Totals[K][] => parts.map((part) => part[key]);
  const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  return {
    seeds: joinRanges(each('seeds').flat()),
    runs: sum(each('runs')),
    wins: sum(each('wins')),
    stuck: sum(each('stuck')),
    turns: sum(each('turns')),
    stuckTurns: sum(each('stuckTurns')),
    reached: addLists(each('reached')),
    died: addLists(each('died')),
    stalled: addLists(each('stalled')),
    killers: addCounts(each('killers')),
    deaths: addCounts(each('deaths')),
    stalls: addCounts(each('stalls')),
    going: addLists(each('going')),
    health: addLists(each('health')),
    had: addCounts(each('had')),
    used: addCounts(each('used')),
    ledger: addLedgers(each('ledger').flat()),
    stuckSeeds: each('stuckSeeds')
      .flat()
      .sort((a, b) => a - b),
  };
}

export const totalsOf = (runs: readonly Run[]): Totals => addTotals(runs.map(totalsOfRun));

/** Keeps no run, so that it takes the same memory for any number of them. */
export function totalRuns({ seed, runs, ...setup }: Batch): Totals {
  let totals = NO_TOTALS;
  for (let index = 0; index < runs; index++)
    totals = addTotals([totals, totalsOfRun(playRun(setup, seed + index))]);
  return totals;
}
