// Holds the solver to plain search on many tiny games: `tsx tests/many-games.ts GAMES SEED`.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { sweep, sweepMonsters } from './support/agreement';

const [games, seed, shard] = process.argv.slice(2).map(Number);

if (shard === undefined) {
  const shards = availableParallelism();
  for (let index = 0; index < shards; index++)
    fork(
      process.argv[1],
      [Math.ceil(games / shards), seed + index * 100 * games, index].map(String),
    ).on('exit', (code) => code === 0 || (process.exitCode = 1));
} else {
  const { faults, undrawn, kinds } = sweep(seed, games, console.error);
  console.log(`${games} games from seed ${seed}:`, kinds, `${faults.length} faults`);
  if (undrawn.length > 0) console.error(`Never drawn: ${undrawn.join(', ')}`);
  const monsters = sweepMonsters(Array.from({ length: games / 2 }, (_, index) => seed + index));
  console.log(`Games of monsters' tricks:`, monsters);
  if (faults.length + undrawn.length + monsters.faults.length > 0) process.exitCode = 1;
}
