// One floor with all that a generator can put on it.
import { floorsFrom, floorSource } from '../../src/lib/analysis/floors/sampling';
import { descent } from '../../tests/support/descent';
import { checked } from '../../tests/support/projects';
import { median, time, type Row } from '../measure';

const SEEDS = 300;
const TARGET_MS = 3;

export function rows(): Row[] {
  const { bundle, content } = checked(descent({ width: 80, height: 50 }));
  const overrides = {
    locks: 1,
    traps: {
      count: 4,
      table: [{ do: [], hidden: true, once: true, weight: 1, minDepth: 1, chance: 1 }],
    },
  };
  const source = floorSource(bundle, content, 'crypt', {
    ...content.generators.crypt!,
    ...overrides,
  });
  // The second floor has stairs up and a branch.
  const make = floorsFrom(source, 2);
  const pass = (): number =>
    time(() => {
      for (let seed = 1; seed <= SEEDS; seed++) make(seed);
    }) / SEEDS;
  const [, ...costs] = Array.from({ length: 6 }, pass);
  const cost = median(costs);
  return [
    {
      name: 'An 80×50 floor with lakes, key vaults, secret doors, bands and a branch',
      ours: `the mean of ${SEEDS} seeds`,
      peer: 'none',
      result: `${cost.toFixed(2)} ms`,
      target: `under ${TARGET_MS} ms`,
      met: cost < TARGET_MS,
    },
  ];
}
