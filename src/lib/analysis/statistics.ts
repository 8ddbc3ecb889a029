export interface Summary {
  min: number;
  /** A tenth of the values are below `low`, and a tenth above `high`. */
  low: number;
  median: number;
  high: number;
  max: number;
  mean: number;
}

/** There must be at least one value. */
export function summarize(values: ArrayLike<number>): Summary {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))]!;
  const mean = sorted.reduce((sum, value) => sum + value, 0) / sorted.length;
  return { min: at(0), low: at(0.1), median: at(0.5), high: at(0.9), max: at(1), mean };
}

/** Both ends are included. */
export interface Bin {
  from: number;
  to: number;
}

/** At most `most` bins of one round width, which between them hold the whole numbers from `min` to `max`. */
export function binsBetween(min: number, max: number, most: number): Bin[] {
  for (let scale = 1; ; scale *= 10) {
    for (const width of [scale, 2 * scale, 3 * scale, 5 * scale]) {
      const first = Math.floor(min / width);
      const last = Math.floor(max / width);
      if (last - first >= most) continue;
      return Array.from({ length: last - first + 1 }, (_, index) => ({
        from: (first + index) * width,
        to: (first + index + 1) * width - 1,
      }));
    }
  }
}

/** How many of the values fall in each of the bins that `binsBetween` gave for them. */
export function tally(values: readonly number[], bins: readonly Bin[]): number[] {
  const counts = bins.map(() => 0);
  const { from, to } = bins[0]!;
  for (const value of values) counts[Math.floor((value - from) / (to - from + 1))]!++;
  return counts;
}

/** To one decimal at most. */
export const roughly = (value: number): number => Math.round(value * 10) / 10;

/** Standard deviations either side of the mean that hold 95%. */
const Z = 1.959963984540054;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for a chance that came up `hits` times in `tries`. */
export function wilson(hits: number, tries: number): Interval {
  if (tries === 0) return [0, 1];
  const middle = hits + (Z * Z) / 2;
  const spread = Z * Math.sqrt((hits * (tries - hits)) / tries + (Z * Z) / 4);
  const scale = tries + Z * Z;
  return [
    hits === 0 ? 0 : (middle - spread) / scale,
    hits === tries ? 1 : (middle + spread) / scale,
  ];
}

/**
 * The 95% interval for the mean of some differences between pairs. It is Bonett and Price's: one
 * more pair is counted each way, so that few differences, or none, still leave some doubt.
 */
export function pairedInterval(differences: readonly number[]): Interval {
  const count = differences.length + 2;
  const mean = differences.reduce((sum, one) => sum + one, 0) / count;
  const squares = differences.reduce((sum, one) => sum + one * one, 2) / count;
  const spread = Z * Math.sqrt((squares - mean * mean) / count);
  return [mean - spread, mean + spread];
}

/**
 * The chance that luck alone would split the pairs that differ at least this unevenly. It is the
 * exact form of McNemar's test.
 */
export function chanceOfNoise(gained: number, lost: number): number {
  const count = gained + lost;
  // Each split is weighed against the most even one, since 2 to the `count` would overflow.
  let [weight, all, uneven] = [1, 0, 0];
  for (let fewer = count >> 1; fewer >= 0; fewer--) {
    const ways = 2 * fewer === count ? weight : 2 * weight;
    all += ways;
    if (fewer <= Math.min(gained, lost)) uneven += ways;
    weight *= fewer / (count - fewer + 1);
  }
  return uneven / all;
}

const FALSE_ALARMS = 0.05;

/**
 * Which of some comparisons luck does not explain, given each one's `chanceOfNoise`. However many
 * there are, one of them is a false alarm at most once in twenty times (Holm's method).
 */
export function beyondNoise(chances: readonly number[]): boolean[] {
  const sorted = chances.toSorted((a, b) => a - b);
  const bar = sorted.find((chance, index) => chance * (sorted.length - index) > FALSE_ALARMS);
  return chances.map((chance) => chance < (bar ?? Infinity));
}

/** To the nearest percent, but 0% and 100% only for none and all. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 0) return '<1%';
  return whole === 100 && share < 1 ? '>99%' : `${whole}%`;
}

export const percentRange = ([low, high]: Interval): string =>
  `${Math.round(100 * low)}–${Math.round(100 * high)}%`;
