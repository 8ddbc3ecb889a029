// Makes floors from random legal settings, and has each judged by a checker that shares no code
// with the generators: `npx tsx tests/many-floors.ts [FLOORS] [SEED]`.
import fc from 'fast-check';
import { anySettings, faultsWith, isLegal } from './support/generators';

const [wanted = 100_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const BATCH = 1000;

function faultsOf(settings, seed) {
  try {
    return faultsWith(settings, seed);
  } catch (error) {
    return [String(error)];
  }
}

let [checked, refused, faulty] = [0, 0, 0];
for (let seed = firstSeed; checked < wanted; seed++) {
  for (const settings of fc.sample(anySettings, {
    seed,
    numRuns: BATCH,
    unbiased: seed % 2 === 0,
  })) {
    if (checked === wanted) break;
    if (!isLegal(settings)) {
      refused++;
      continue;
    }
    const faults = faultsOf(settings, ++checked);
    if (faults.length === 0) continue;
    faulty++;
    console.log(`Seed ${checked}: ${faults.join('; ')}\n  ${JSON.stringify(settings)}`);
  }
}
console.log(
  `${checked} floors, ${faulty} with a fault. ${refused} settings were refused as conflicts.`,
);
process.exitCode = faulty > 0 ? 1 : 0;
