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
      const [first, last] = [Math.floor(min / width), Math.floor(max / width)];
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
