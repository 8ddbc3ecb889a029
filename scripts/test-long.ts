// The sweeps that take too long for CI, on a fresh seed: `npm run test:long`.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const seed = process.env.SEED ?? String(randomInt(2, 1_000_000_000));
const env = { RUNS: '2000', ...process.env, SEED: seed };

const SWEEPS = [
  'vitest run',
  `tsx tests/many-games.ts 20000 ${seed}`,
  `tsx tests/many-floors.ts 5000 ${seed}`,
  `tsx tests/fuzz/run.ts --minutes 2 --seed ${seed}`,
  'playwright test --config scripts/playwright.long.ts',
];

console.log(`Seed ${seed}. To repeat this run: SEED=${seed} npm run test:long`);
const failed = SWEEPS.filter(
  (command) => spawnSync(command, { env, shell: true, stdio: 'inherit' }).status !== 0,
);
for (const command of failed) console.error(`Failed: SEED=${seed} RUNS=${env.RUNS} npx ${command}`);
process.exitCode = failed.length > 0 ? 1 : 0;
