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
 * Whether a change that turned `gained` losses into wins, and `lost` wins into losses, on the same
 * seeds, did more than luck would at 95%. It is McNemar's test, with the continuity correction.
 */
export const isBeyondNoise = (gained: number, lost: number): boolean =>
  Math.abs(gained - lost) - 1 > Z * Math.sqrt(gained + lost);

/** To the nearest percent, but 0% and 100% only for none and all. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 0) return '<1%';
  return whole === 100 && share < 1 ? '>99%' : `${whole}%`;
}

export const percentRange = ([low, high]: Interval): string =>
  `${Math.round(100 * low)}–${Math.round(100 * high)}%`;
