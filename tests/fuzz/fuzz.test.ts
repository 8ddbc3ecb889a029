import { expect, test } from 'vitest';
import { TARGETS, tryCase } from './targets';

const CASES = { play: 12, dice: 500, paths: 300, zip: 500 };

test.each(Object.keys(TARGETS))('a short run of fuzzing %s finds nothing', (name) => {
  for (let seed = 1; seed <= (CASES[name] ?? 40); seed++) {
    const again = `npm run fuzz -- ${name} --seed ${seed} --cases 1`;
    expect(tryCase(name, seed)?.error, again).toBeUndefined();
  }
});
